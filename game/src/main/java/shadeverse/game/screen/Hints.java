package shadeverse.game.screen;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.hero.HeroState;

/** Chooses the one hint to show. A hint goes for good once the player does what it says, and for now if ignored. */
public final class Hints {
    private static final Hint[] ALL = Hint.values();
    private static final float PATIENCE_SECONDS = 15;

    /** Between one hint and the next, so that success is felt before the next lesson. */
    private static final float REST_SECONDS = 1.2f;

    private final Consumer<String> show;
    private final Consumer<String> remember;
    private final boolean[] learnt = new boolean[ALL.length];
    private final float[] shownSeconds = new float[ALL.length];
    private String learntIds;
    private float restSeconds = REST_SECONDS;
    private @Nullable Hint showing;

    /**
     * @param learntIds what {@code remember} was last given, or an empty text
     * @param show takes a hint's id, or "none", whenever that changes
     */
    public Hints(String learntIds, Consumer<String> remember, Consumer<String> show) {
        this.learntIds = learntIds;
        this.remember = remember;
        this.show = show;
        for (Hint hint : ALL) {
            learnt[hint.ordinal()] = learntIds.contains(hint.id);
        }
    }

    public void update(HeroState hero, float seconds) {
        restSeconds -= seconds;
        Hint next = null;
        for (Hint hint : ALL) {
            int i = hint.ordinal();
            if (!learnt[i] && hint.shownBy(hero)) {
                learn(hint);
            }
            if (next == null && !learnt[i] && shownSeconds[i] < PATIENCE_SECONDS && hint.suits(hero)) {
                next = hint;
            }
        }
        // The moment to let go of a swing does not wait.
        if (restSeconds > 0 && next != Hint.RELEASE) {
            next = null;
        }
        if (next != null) {
            shownSeconds[next.ordinal()] += seconds;
        }
        if (next != showing) {
            showing = next;
            show.accept(next == null ? "none" : next.id);
        }
    }

    private void learn(Hint hint) {
        learnt[hint.ordinal()] = true;
        learntIds += " " + hint.id;
        remember.accept(learntIds);
        if (hint == showing) {
            restSeconds = REST_SECONDS;
        }
    }
}
