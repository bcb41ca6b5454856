package shadeverse.view;

import java.util.ArrayList;
import java.util.List;
import shadeverse.view.camera.Camera;
import shadeverse.view.hero.HeroFigure;

/** All that one frame shows. The caller keeps one and changes it. */
public final class Shot {
    public final Camera camera = new Camera();
    public final List<HeroFigure> heroes = new ArrayList<>();

    /** Drives wind, clouds and the fading of shadows. */
    public double seconds;

    /** The time of day, from 0 up to 24. */
    public float hour;

    /** How strongly the air streaks past, from 0 to 1. */
    public float wind;
}
