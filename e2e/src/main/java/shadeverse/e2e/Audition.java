package shadeverse.e2e;

import com.badlogic.gdx.math.MathUtils;
import java.util.function.UnaryOperator;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.webaudio.AudioBuffer;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.art.sound.Tape;
import shadeverse.game.sound.Sound;
import shadeverse.gfx.audio.Speakers;
import shadeverse.net.script.Pilot;
import shadeverse.net.script.RandomPlay;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Place;
import shadeverse.view.Shot;
import shadeverse.web.audio.WebSpeakers;

/** Renders the game's sound offline, through the same desk and limiter that it plays through. */
@SuppressWarnings("EnumOrdinal") // Slots follow the order of the constants.
public final class Audition {
    /** Each effect, and each drone, has a slot this long. */
    public static final int SLOT_SECONDS = 5;

    private static final int FRAME_TICKS = 2;
    private static final float FRAME_SECONDS = FRAME_TICKS * Ticks.SECONDS;
    private static final float BEHIND = 5;
    private static final Realm REALM = Realm.generate(Realm.SEED);

    private Audition() {}

    static JSPromise<AudioBuffer> effects() {
        Sound sound = Sound.offline(REALM, Sfx.values().length * SLOT_SECONDS);
        for (Sfx sfx : Sfx.values()) {
            // A compressor is still opening for the first moments of a render.
            sound.soundtrack().play(sfx, sfx.ordinal() * SLOT_SECONDS + 0.25);
        }
        return new JSPromise<>((done, failed) -> sound.render(done::accept));
    }

    static JSPromise<AudioBuffer> drones() {
        WebSpeakers speakers = WebSpeakers.offline(Drone.values().length * SLOT_SECONDS);
        Speakers.Channel channel = speakers.channel(Speakers.Bus.WORLD, 0, Speakers.HERTZ, 0);
        Tape tape = new Tape(Speakers.HERTZ);
        for (Drone drone : Drone.values()) {
            drone.record(tape);
            int start = drone.ordinal() * SLOT_SECONDS;
            Speakers.Loop loop = channel.loop(speakers.load(tape.samples, tape.length()), start, 0.75f);
            loop.set(1, 1, start, Ticks.SECONDS);
            loop.stop(start + SLOT_SECONDS);
        }
        return new JSPromise<>((done, failed) -> speakers.render(done::accept));
    }

    static JSPromise<AudioBuffer> theme(Theme theme, float seconds) {
        Sound sound = Sound.offline(REALM, seconds);
        sound.soundtrack().direct(theme, 0);
        for (int frame = 0; frame * FRAME_SECONDS < seconds; frame++) {
            sound.soundtrack().rest(frame * FRAME_SECONDS);
        }
        return new JSPromise<>((done, failed) -> sound.render(done::accept));
    }

    /** Every effect at once. */
    static JSPromise<AudioBuffer> pileUp() {
        Sound sound = Sound.offline(REALM, SLOT_SECONDS);
        for (Sfx sfx : Sfx.values()) {
            sound.soundtrack().play(sfx, 1);
        }
        return new JSPromise<>((done, failed) -> sound.render(done::accept));
    }

    /** Random play from a place, heard from behind the hero. */
    static JSPromise<AudioBuffer> play(UnaryOperator<String> resources, String place, float seconds) {
        Sound sound = Sound.offline(REALM, seconds);
        Place start = REALM.places().stream()
                .filter(each -> each.name().equals(place))
                .findFirst()
                .orElseThrow();
        Pilot pilot = Pilot.inRealm(Content.load(resources), REALM, REALM.world(), start);
        RandomPlay player = new RandomPlay(1);
        Shot shot = new Shot();
        shot.combat = pilot.room().combat();
        shot.frameSeconds = FRAME_SECONDS;
        shot.hour = 17.5f;
        for (int frame = 0; frame * FRAME_SECONDS < seconds; frame++) {
            shot.events.clear();
            for (int tick = 0; tick < FRAME_TICKS; tick++) {
                player.act(pilot);
                pilot.step();
                shot.events.addAll(pilot.events());
            }
            shot.camera.heading = pilot.heading();
            shot.camera.eye.set(-MathUtils.sinDeg(pilot.heading()), 0.4f, MathUtils.cosDeg(pilot.heading()));
            shot.camera.eye.scl(BEHIND).add(pilot.hero().position);
            sound.soundtrack().hear(shot, frame * FRAME_SECONDS);
        }
        return new JSPromise<>((done, failed) -> sound.render(done::accept));
    }
}
