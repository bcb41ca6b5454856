package shadeverse.view.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.art.sound.Tape;
import shadeverse.gfx.audio.Speakers;

/** Speakers that note what they are given, and know each effect and drone by its samples. */
final class Desk implements Speakers {
    private static final Map<Integer, Enum<?>> NAMES = names();

    /** An instrument has no name. */
    record Recording(Enum<?> name, float seconds) implements Sample {}

    record Played(Enum<?> name, Bus bus, float pan, float topHertz, double at, float gain, float rate) {}

    final List<Played> played = new ArrayList<>();

    /** The gain of each drone that is going round. */
    final Map<Enum<?>, Float> drones = new HashMap<>();

    final Map<Bus, Float> levels = new EnumMap<>(Bus.class);
    float topHertz = HERTZ;
    float loadedSeconds;
    int calls;

    private static Map<Integer, Enum<?>> names() {
        Map<Integer, Enum<?>> names = new HashMap<>();
        Tape tape = new Tape(HERTZ);
        for (Sfx sfx : Sfx.values()) {
            for (int take = 0; take < sfx.takes; take++) {
                sfx.record(tape, take);
                names.put(print(tape.samples, tape.length()), sfx);
            }
        }
        for (Drone drone : Drone.values()) {
            drone.record(tape);
            names.put(print(tape.samples, tape.length()), drone);
        }
        return names;
    }

    private static int print(float[] samples, int length) {
        return Arrays.hashCode(Arrays.copyOf(samples, length));
    }

    List<Played> of(Sfx sfx) {
        return played.stream().filter(each -> each.name() == sfx).toList();
    }

    List<Played> notes() {
        return played.stream().filter(each -> each.bus() == Bus.MUSIC).toList();
    }

    @Override
    public Sample load(float[] samples, int length) {
        loadedSeconds += (float) length / HERTZ;
        return new Recording(NAMES.get(print(samples, length)), (float) length / HERTZ);
    }

    @Override
    public void room(Sample left, Sample right) {}

    @Override
    public void level(Bus bus, float gain, double at, float lag) {
        calls++;
        levels.put(bus, gain);
    }

    @Override
    public void muffle(float top, double at) {
        calls++;
        topHertz = top;
    }

    @Override
    public Channel channel(Bus bus, float pan, float top, float echo) {
        return new Channel() {
            @Override
            public void play(Sample sample, double at, float gain, float rate) {
                played.add(new Played(((Recording) sample).name(), bus, pan, top, at, gain, rate));
            }

            @Override
            public void play(Sample sample, double at, float gain, float rate, float hold, float release) {
                play(sample, at, gain, rate);
            }

            @Override
            public Loop loop(Sample sample, double at, float from) {
                Enum<?> name = ((Recording) sample).name();
                return new Loop() {
                    @Override
                    public void set(float gain, float rate, double when, float lag) {
                        calls++;
                        drones.put(name, gain);
                    }

                    @Override
                    public void stop(double when) {
                        drones.remove(name);
                    }
                };
            }

            @Override
            public void cut(double at) {
                played.removeIf(each -> each.bus() == bus && each.at() >= at);
            }
        };
    }
}
