package shadeverse.view.sound;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Sfx;
import shadeverse.gfx.audio.Speakers;
import shadeverse.gfx.audio.Speakers.Bus;
import shadeverse.gfx.audio.Speakers.Channel;
import shadeverse.sim.Dice;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.realm.Waves;
import shadeverse.sim.robots.Fray;
import shadeverse.view.Shot;

/** All of the game's sound but its speech. Times are seconds on the audio clock. {@link #load} it before anything else. */
public final class Soundtrack {
    private static final float UNDER_WATER_HERTZ = 620;

    /** No wave is higher than this. */
    private static final float CRESTS = StreetGrid.SEA_LEVEL + 3;

    private static final float DUCKED = 0.4f;
    private static final float WORLD_DUCKED = 0.7f;
    private static final float DUCK_LAG = 0.08f;
    private static final float RECOVER_LAG = 0.4f;

    /** The music stays down this long after a line, so that it does not pump between the lines of an exchange. */
    private static final float DUCK_OVERHANG = 0.6f;

    private static final float WIDE_PAN = 0.8f;

    private final Speakers speakers;
    private final Terrain terrain;
    private final Bank bank;
    private final Ears ears;
    private final Cues cues;
    private final Bodies bodies;
    private final Ambience ambience;
    private final Mood mood = new Mood();
    private final Conductor conductor;
    private @Nullable Theme directed;
    private float musicVolume = 1;
    private float worldVolume = 1;
    private float musicLevel = 1;
    private float worldLevel = 1;
    private double duckFrom;
    private double duckUntil;
    private boolean submerged;

    public Soundtrack(Speakers speakers, Realm realm) {
        this.speakers = speakers;
        terrain = realm.terrain();
        Dice dice = new Dice(realm.seed());
        Footing footing = new Footing(terrain);
        List<Channel> wide = List.of(dry(-WIDE_PAN), dry(WIDE_PAN));
        bank = new Bank(speakers);
        ears = new Ears(speakers, bank, dice);
        cues = new Cues(ears, footing);
        bodies = new Bodies(ears, footing, bank, wide, List.of(dry(0)));
        ambience = new Ambience(ears, bank, wide, dice);
        conductor = new Conductor(speakers, bank);
    }

    /** Makes one more of its recordings, and says whether all are made. */
    public boolean load() {
        return bank.load();
    }

    /** Plays what one frame sounds like. */
    public void hear(Shot shot, double at) {
        ears.listen(shot.camera, at);
        dive(shot, at);
        ambience.hear(shot, submerged, at);
        for (int i = 0; i < shot.notices.size(); i++) {
            cues.on(shot.notices.get(i), at);
        }
        if (shot.combat != null) {
            Fray fray = shot.combat.fray;
            for (int i = 0; i < shot.events.size(); i++) {
                cues.on(shot.events.get(i), fray, shot);
            }
            bodies.hear(shot, fray, submerged, at);
            mood.watch(shot, fray, at);
        }
        keepTime(worldVolume, at);
    }

    /** Plays a frame of a menu: the world falls silent, and the music goes on. */
    public void rest(double at) {
        keepTime(0, at);
    }

    /** Starts a theme at once and holds it. Null gives the music back to the play, from the next bar. */
    public void direct(@Nullable Theme theme, double at) {
        directed = theme;
        if (theme != null) {
            conductor.cutTo(theme, at);
        }
    }

    public Theme theme() {
        return conductor.theme();
    }

    /** Plays an effect that has no place in the world. */
    public void play(Sfx sfx, double at) {
        ears.play(sfx, at);
    }

    /** Lowers the music, and the world a little, for a line of speech. */
    public void duck(double at, float seconds) {
        duckFrom = at > duckUntil ? at : duckFrom;
        duckUntil = at + seconds + DUCK_OVERHANG;
    }

    /** Each is a gain from 0 to 1. */
    public void volumes(float music, float world, double at) {
        speakers.level(Bus.SCREEN, world, at, DUCK_LAG);
        musicVolume = music;
        worldVolume = world;
    }

    private void keepTime(float worldWanted, double at) {
        if (musicVolume > 0) {
            conductor.play(directed == null ? mood.theme() : directed, directed != null || mood.lively(), at);
        }
        boolean speaking = at >= duckFrom && at < duckUntil;
        float music = musicVolume * (speaking ? DUCKED : 1);
        float world = worldWanted * (speaking ? WORLD_DUCKED : 1);
        if (music != musicLevel) {
            speakers.level(Bus.MUSIC, music, at, music < musicLevel ? DUCK_LAG : RECOVER_LAG);
            musicLevel = music;
        }
        if (world != worldLevel) {
            speakers.level(Bus.WORLD, world, at, DUCK_LAG);
            worldLevel = world;
        }
    }

    private void dive(Shot shot, double at) {
        Vector3 eye = shot.camera.eye;
        float waveSeconds = (float) (shot.worldSeconds % Waves.PERIOD_SECONDS);
        boolean under = eye.y < CRESTS && eye.y < Waves.height(eye.x, eye.z, terrain.height(eye.x, eye.z), waveSeconds);
        if (under != submerged) {
            submerged = under;
            speakers.muffle(under ? UNDER_WATER_HERTZ : Speakers.HERTZ / 2f, at);
        }
    }

    private Channel dry(float pan) {
        return speakers.channel(Bus.WORLD, pan, Speakers.HERTZ, 0);
    }
}
