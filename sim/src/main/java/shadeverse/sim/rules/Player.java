package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Bits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.progress.Progress;

/** One person, whichever hero they are playing, and all that the rules are showing them. Rules call it {@code hero}. */
public final class Player extends Entity {
    public final Progress progress;
    public final List<Counter> counters = new ArrayList<>();
    public final List<Binding> bindings = new ArrayList<>();
    public HeroState hero;

    /** What his companion is leading him to. */
    public @Nullable Entity lead;

    /** What he has in his arms, and what a web shot would go for. */
    public @Nullable Thing carried;

    public @Nullable Thing aimed;

    /** By entity id. */
    final Bits shown = new Bits();

    final Bits inside = new Bits();

    /** The things that he could enter before they are next sorted. */
    final List<Thing> near = new ArrayList<>();

    int sortedTick = Integer.MIN_VALUE;
    Stance lastStance;

    /** A figure on the HUD. Its name chooses its icon, and a total of 0 is not shown. */
    public static final class Counter {
        public final String name;
        public double value;
        public double total;

        public Counter(String name) {
            this.name = name;
        }
    }

    /** While it holds, pressing the button raises an event about an entity. The label is the prompt. */
    public record Binding(Button button, String label, String event, Entity about) {}

    Player(int id, HeroState hero, Progress progress) {
        super(id, "hero");
        this.hero = hero;
        this.progress = progress;
        lastStance = hero.stance;
    }

    @Override
    public Vector3 position() {
        return hero.position;
    }

    @Override
    public Vector3 velocity() {
        return hero.velocity;
    }

    @Override
    public boolean present(Player player) {
        return true;
    }
}
