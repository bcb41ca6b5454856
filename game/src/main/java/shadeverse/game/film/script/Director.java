package shadeverse.game.film.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.weather.Lightning;
import shadeverse.view.Shot;
import shadeverse.view.camera.Shake;

/** Stages a film: give it a time, and it sets {@link #shot} to what is on screen then. */
public final class Director {
    /** The storm's own strikes are replayed on cue. None lasts longer than this. */
    private static final float STRIKE_SECONDS = 2.4f;

    private static final int STRIKE_TICK = firstStrike();

    public final Film film;
    public final Shot shot = new Shot();

    private final Studio studio;
    private @Nullable Take take;
    private Shake shake = new Shake();

    public Director(Film film, Studio studio) {
        this.film = film;
        this.studio = studio;
        shot.staged = true;
    }

    /**
     * Going back, or on to another shot, starts a fresh take.
     *
     * @param calm for those who ask for reduced motion: lightning only swells, and blows do not jolt the camera
     */
    public Scene show(double seconds, boolean calm) {
        Scene scene = film.sceneAt(seconds);
        Take playing = take;
        shot.cut = playing == null || !playing.scene.equals(scene) || seconds < shot.seconds;
        if (playing == null || shot.cut) {
            playing = new Take(scene, studio);
            take = playing;
            shake = new Shake();
            shot.seconds = seconds;
        }
        double into = seconds - scene.start;
        playing.show(into, shot);
        light(scene, into, calm);
        if (!calm) {
            for (int i = 0; i < shot.events.size(); i++) {
                shake.on(shot.events.get(i), shot.player, shot.camera.eye);
            }
            shake.apply(shot.camera, (float) (seconds - shot.seconds));
        }
        shot.camera.update(Film.ASPECT);
        shot.seconds = seconds;
        return scene;
    }

    /** Where the subject of the shot on screen is. */
    public Vector3 subject(Vector3 out) {
        return Objects.requireNonNull(take).subject(out);
    }

    private void light(Scene scene, double into, boolean calm) {
        shot.hour = MathUtils.lerp(scene.firstHour, scene.lastHour, (float) (into / scene.seconds));
        scene.outlook.into(shot.weather);
        shot.weather.overcast *= scene.cloud;
        shot.weather.storm *= scene.cloud;
        double age = into - scene.strikeAt;
        boolean striking = age >= 0 && age < STRIKE_SECONDS;
        shot.lightning.at(Realm.SEED, striking ? STRIKE_TICK + Ticks.of((float) age) : 0, striking ? 1 : 0, calm);
        shot.lightning.heading = scene.strikeHeading;
        shot.lightning.shape = (float) (scene.start * 0.618 % 1);
    }

    /** Only a strike of three strokes will do: one stroke is over too soon to be seen in a fast cut. */
    private static int firstStrike() {
        Lightning lightning = new Lightning();
        int tick = 0;
        while (lightning.at(Realm.SEED, tick, 1, false).bolt < 1
                || lightning.at(Realm.SEED, tick + Ticks.of(1.2f), 1, false).bolt == 0) {
            tick++;
        }
        return tick;
    }
}
