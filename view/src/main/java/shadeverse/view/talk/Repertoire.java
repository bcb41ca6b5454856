package shadeverse.view.talk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Dice;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.dialogue.Scene;

/** Remembers what has been said, and chooses the least heard of the scenes that fit, and then the most particular. */
final class Repertoire {
    /** The least time before a scene is heard again, and between a set-up and its pay-off. */
    private static final float TALK_REST_SECONDS = 300;

    private static final float BARK_REST_SECONDS = 150;
    private static final float SET_UP_SECONDS = 150;

    /** More than any scene's cues can weigh. */
    private static final int REPEAT_PENALTY = 100;

    private final List<Piece> talk = new ArrayList<>();
    private final List<Piece> barks = new ArrayList<>();
    private final Map<String, Piece> byId = new HashMap<>();
    private final Situation situation;
    private final Dice dice;

    /** How often the heroes have run out of new things to say. Until they do, no exchange or story is repeated. */
    private int rounds;

    private int exchangesSinceStory;

    /** A scene and its history. */
    static final class Piece {
        final Scene scene;
        final Cue.Urge urge;
        final int weight;

        private boolean heroesSpeak;
        private @Nullable Piece setUp;
        private int times;
        private double heardAt;
        private boolean finished;

        private Piece(Scene scene) {
            this.scene = scene;
            urge = scene.urge();
            weight = scene.weight();
            for (Line line : scene.lines()) {
                heroesSpeak |= Scene.HEROES.contains(line.speaker().id());
            }
        }

        void finish() {
            finished = true;
        }
    }

    Repertoire(Dialogue dialogue, Situation situation, long seed) {
        this.situation = situation;
        dice = new Dice(seed);
        for (Scene scene : dialogue.scenes()) {
            Piece piece = new Piece(scene);
            byId.put(scene.id(), piece);
            if (scene.form().cued()) {
                (scene.form() == Scene.Form.BARK ? barks : talk).add(piece);
            }
        }
        for (Piece piece : byId.values()) {
            piece.setUp = byId.get(piece.scene.after());
        }
    }

    /** An exchange or a story that is at least this urgent. Only the regular turn, which any will do for, can repeat. */
    @Nullable
    Piece talk(Cue.Urge least) {
        return best(talk, least, least == Cue.Urge.WAITS ? Integer.MAX_VALUE : rounds, TALK_REST_SECONDS);
    }

    @Nullable
    Piece bark(Cue.Urge least) {
        return best(barks, least, Integer.MAX_VALUE, BARK_REST_SECONDS);
    }

    /** One of the barks that ask for a cue which the director raises itself. It counts as begun. */
    @Nullable
    Piece barkFor(Cue cue, int hero) {
        List<Piece> asking = new ArrayList<>(barks);
        asking.removeIf(piece -> !piece.scene.when().contains(cue));
        situation.see(cue, hero);
        Piece bark = best(asking, cue.urge, Integer.MAX_VALUE, 0);
        if (bark != null) {
            begin(bark);
        }
        return bark;
    }

    @Nullable
    Piece named(String id) {
        Piece piece = byId.get(id);
        return piece != null && isCast(piece) ? piece : null;
    }

    /** Takes note that a piece has begun. The cues that it answers are spent. */
    void begin(Piece piece) {
        if (piece.scene.form() != Scene.Form.BARK) {
            rounds = Math.max(rounds, piece.times);
            exchangesSinceStory = piece.scene.form() == Scene.Form.STORY ? 0 : exchangesSinceStory + 1;
        }
        piece.times++;
        piece.heardAt = situation.now;
        for (Cue cue : piece.scene.when()) {
            situation.drop(cue);
        }
    }

    private @Nullable Piece best(List<Piece> pieces, Cue.Urge least, int mostTimes, float restSeconds) {
        Piece best = null;
        float highest = 0;
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (piece.urge.compareTo(least) >= 0
                    && piece.times <= mostTimes
                    && (piece.times == 0 || situation.now - piece.heardAt > restSeconds)
                    && isCast(piece)
                    && isSetUp(piece)
                    && situation.fits(piece.scene)) {
                float score = appeal(piece) + dice.nextFloat() - REPEAT_PENALTY * piece.times;
                if (best == null || score > highest) {
                    best = piece;
                    highest = score;
                }
            }
        }
        return best;
    }

    private boolean isCast(Piece piece) {
        return !(piece.heroesSpeak && situation.hosted);
    }

    private boolean isSetUp(Piece piece) {
        return piece.setUp == null || (piece.setUp.finished && situation.now - piece.setUp.heardAt > SET_UP_SECONDS);
    }

    /** A story grows more welcome with each exchange, but never more than a moment that will not wait. */
    private float appeal(Piece piece) {
        if (piece.scene.form() == Scene.Form.STORY) {
            return piece.weight + Math.min(exchangesSinceStory - 1.5f, 4);
        }
        return piece.weight + (piece.setUp == null ? 0 : 1);
    }
}
