package shadeverse.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.event.Event;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.weather.Lightning;
import shadeverse.sim.weather.Weather;
import shadeverse.view.camera.Camera;
import shadeverse.view.hero.HeroFigure;

/** All that one frame shows. The caller keeps one and changes it. */
public final class Shot {
    private static final int COUPLE = 2;

    public final Camera camera = new Camera();

    /** The camera follows the first. */
    public final List<HeroFigure> heroes = new ArrayList<>();

    /** The replay of a race's best run, which is see-through. */
    public @Nullable HeroFigure rival;

    /** The room's robots, bolts and loose things, to be shown {@link #alpha} of the way from the tick before. */
    public @Nullable Combat combat;

    /** The things that rules have put in the world, and the player whose view of them this is. A film has none. */
    public @Nullable Referee referee;

    public @Nullable Player viewer;

    /** What the rules have had to say since the last frame. */
    public final List<Notice> notices = new ArrayList<>();

    public float alpha;

    /** The id of the hero that is being played. */
    public int player;

    /** What has happened since the last frame, and how long ago that was. */
    public final List<Event> events = new ArrayList<>();

    public float frameSeconds;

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

    /** Whether this frame starts afresh, at another place or time, so that nothing may linger from the last. */
    public boolean cut;

    /** Whether it is a film's, which shows none of the aids that a player gets. */
    public boolean staged;

    /** Whether the player has asked for reduced flashes. */
    public boolean gentle;

    /** The figure of the hero with this id. */
    public HeroFigure figure(int id) {
        return heroes.get((id - player + heroes.size()) % heroes.size());
    }

    /** Whether it shows a host's room, where a hero's id does not say who he is, and nobody has a partner. */
    public boolean hosted() {
        return heroes.size() > COUPLE;
    }
}
