package shadeverse.view;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.weather.Lightning;
import shadeverse.sim.weather.Weather;
import shadeverse.view.camera.Camera;
import shadeverse.view.hero.HeroFigure;

/** All that one frame shows. The caller keeps one and changes it. */
public final class Shot {
    public final Camera camera = new Camera();
    public final List<HeroFigure> heroes = new ArrayList<>();

    /** The time on screen, which paces the fading of shadows. */
    public double seconds;

    /** The room's time, between its last two ticks. It drives waves, wind and all that moves by itself. */
    public double worldSeconds;

    /** The time of day, from 0 up to 24. */
    public float hour;

    public final Weather weather = new Weather();
    public final Lightning lightning = new Lightning();

    /** No higher than the tier that the renderer was made for. */
    public Quality quality = Quality.AUTO;

    /** How many world pixels to draw for each pixel of the screen, up to what the renderer was sized for. */
    public float worldScale = 2;

    /** How strongly the air streaks past, from 0 to 1. */
    public float wind;
}
