package shadeverse.game.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.hero.HeroState;

/** Chooses the one hint to show. A hint goes for good once the player does what it says, and for now if ignored. */
public final class Hints {
    private static final float PATIENCE_SECONDS = 15;

    /** Between one hint and the next, so that success is felt before the next lesson. */
    private static final float REST_SECONDS = 1.2f;

    /** The opening drop into the avenue is left to be watched. */
    private static final float OPENING_SECONDS = 2.4f;

    private final Consumer<String> show;
    private final Consumer<String> remember;
    private final List<Lesson> toLearn = new ArrayList<>();
    private String learntIds;
    private float restSeconds = OPENING_SECONDS;
    private @Nullable Lesson showing;

    private static final class Lesson {
        final Hint hint;
        float shownSeconds;

        Lesson(Hint hint) {
            this.hint = hint;
        }
    }

    /**
     * @param learntIds what {@code remember} was last given, or an empty text
     * @param show takes a hint's id, or "none", whenever that changes
     */
    public Hints(String learntIds, Consumer<String> remember, Consumer<String> show) {
        this.learntIds = learntIds;
        this.remember = remember;
        this.show = show;
        for (Hint hint : Hint.values()) {
            if (!learntIds.contains(hint.id)) {
                toLearn.add(new Lesson(hint));
            }
        }
    }

    public void update(HeroState hero, float seconds) {
        restSeconds -= seconds;
        Lesson next = null;
        for (int i = toLearn.size() - 1; i >= 0; i--) {
            Lesson lesson = toLearn.get(i);
            if (lesson.hint.shownBy(hero)) {
                learn(lesson);
            } else if (lesson.shownSeconds < PATIENCE_SECONDS && lesson.hint.suits(hero)) {
                next = lesson;
            }
        }
        // The moment to let go of a swing does not wait.
        if (next != null && (restSeconds <= 0 || next.hint == Hint.RELEASE)) {
            next.shownSeconds += seconds;
        } else {
            next = null;
        }
        if (next != showing) {
            showing = next;
            show.accept(next == null ? "none" : next.hint.id);
        }
    }

    private void learn(Lesson lesson) {
        toLearn.remove(lesson);
        learntIds += " " + lesson.hint.id;
        remember.accept(learntIds);
        if (lesson == showing) {
            restSeconds = REST_SECONDS;
        }
    }
}
