package shadeverse.view.talk;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Dice;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.dialogue.Scene;
import shadeverse.sim.rules.Notice;
import shadeverse.view.Shot;

/** Runs the talk in play, one line at a time. Its time is the sum of the frames that it is shown. */
public final class Director {
    /** The seconds of travel from the start of one exchange to the next. Standing still counts half. */
    private static final float SOONEST_TURN = 20;

    private static final float LATEST_TURN = 29;

    /** Nothing is said while the player finds his feet. */
    private static final float OPENING = 2.5f;

    /** The quiet that must go before an exchange, a bark in a fight, and one from the street. */
    private static final float BREATHER = 8;

    private static final float BARK_QUIET = 3.5f;
    private static final float STREET_QUIET = 6;

    /** The least time between two barks, in a fight and from the street. */
    private static final float BARK_SPACING = 7;

    private static final float STREET_SPACING = 25;

    /** The pause after a line, and the longest wait for a clip before its caption goes ahead alone. */
    private static final float BEAT = 0.35f;

    private static final float PATIENCE = 0.6f;

    /** Even one word is given time to be read, and the last line of a scene stays a little longer. */
    private static final float SHORTEST_LINE = 1.1f;

    private static final float LINGER = 0.9f;

    /** Where the clips come from. Nothing here depends on their ever arriving. */
    public interface Wings {
        /** The line will soon be wanted. */
        void prepare(Line line);

        /** Whether its clip is on the way, and so worth a short wait. */
        boolean pending(Line line);
    }

    private final Lookout lookout = new Lookout();
    private final Situation situation = lookout.situation;
    private final Repertoire repertoire;
    private final Wings wings;
    private final Dice dice;

    /** The piece that is being performed, its lines, and how many of them have begun. */
    private Repertoire.@Nullable Piece piece;

    private final List<Line> script = new ArrayList<>();
    private int begun;

    private @Nullable Line line;
    private double lineBegan;
    private double lineEnds = -BREATHER;
    private double talkEnded = -BREATHER;
    private double barkBegan = -STREET_SPACING;
    private double waitUntil;
    private float untilTurn = SOONEST_TURN;

    /** A story that was broken off, and the line to take it up from. */
    private Repertoire.@Nullable Piece shelved;

    private int bookmark;
    private boolean wasHosted;

    /** What a rule has asked for, until it begins. */
    private Repertoire.@Nullable Piece called;

    public Director(Dialogue dialogue, long seed, Wings wings) {
        repertoire = new Repertoire(dialogue, situation, seed);
        dice = new Dice(seed + 1);
        this.wings = wings;
    }

    /** The line whose caption shows now. */
    public @Nullable Line line() {
        return line;
    }

    /** How long ago it began. */
    public float lineSeconds() {
        return (float) (situation.now - lineBegan);
    }

    public void frame(Shot shot) {
        if (shot.combat == null) {
            return;
        }
        boolean looked = lookout.watch(shot, shot.combat.fray);
        if (situation.hosted && !wasHosted) {
            hush();
        }
        wasHosted = situation.hosted;
        shelved = wasHosted ? null : shelved;
        takeCalls(shot);
        if (!situation.fighting) {
            untilTurn -= situation.travelling ? shot.frameSeconds : shot.frameSeconds / 2;
        }
        if (looked && piece != null && begun > 0 && mustGiveWay(piece)) {
            breakOff(piece);
        }
        if (situation.now < lineEnds) {
            return;
        }
        if (looked && piece == null && situation.now > OPENING) {
            choose();
        }
        if (piece != null && (situation.now >= waitUntil || !wings.pending(script.get(begun)))) {
            speak(piece);
        } else if (situation.now > lineEnds + LINGER) {
            line = null;
        }
    }

    /** A scene that a rule asks for comes after the line under way, or after the whole of a moment that will not wait. */
    private void takeCalls(Shot shot) {
        for (int i = 0; i < shot.notices.size(); i++) {
            Notice notice = shot.notices.get(i);
            if (notice.kind() == Notice.Kind.SPEECH) {
                called = repertoire.named(notice.text());
            }
        }
        if (called != null && piece != null && !holdsTheFloor(piece)) {
            if (begun > 0) {
                breakOff(piece);
            }
            piece = null;
        }
    }

    private static boolean holdsTheFloor(Repertoire.Piece current) {
        return current.urge == Cue.Urge.PRESSES || current.scene.form() == Scene.Form.CALL;
    }

    /** Drops whatever is being said. */
    public void hush() {
        piece = null;
        called = null;
        line = null;
        lineEnds = Math.min(lineEnds, situation.now);
        talkEnded = Math.min(talkEnded, situation.now);
    }

    private boolean mustGiveWay(Repertoire.Piece current) {
        if (current.scene.form() == Scene.Form.CALL) {
            return false;
        }
        if (situation.fighting && current.urge.compareTo(Cue.Urge.FIGHTS) < 0) {
            return true;
        }
        Repertoire.Piece rival = pressing();
        return rival != null
                && rival.weight > current.weight
                && (current.urge != Cue.Urge.PRESSES || rival.scene.when().contains(Cue.BOSS_BEATEN));
    }

    /** The line that is being spoken is left to finish. */
    private void breakOff(Repertoire.Piece current) {
        if (current.scene.form() == Scene.Form.STORY) {
            List<Line> lines = current.scene.lines();
            shelved = current;
            bookmark = lines.size() - (script.size() - begun);
            while (!lines.get(bookmark).speaker().equals(lines.get(0).speaker())) {
                bookmark--;
            }
        }
        piece = null;
    }

    private void choose() {
        Repertoire.Piece next = called != null ? called : pressing();
        called = null;
        double quiet = situation.now - lineEnds;
        if (next == null && quiet > LINGER && situation.now - talkEnded >= BREATHER) {
            if (situation.fighting) {
                next = repertoire.talk(Cue.Urge.FIGHTS);
            } else if (shelved != null) {
                resume(shelved);
                return;
            } else {
                next = repertoire.talk(untilTurn <= 0 ? Cue.Urge.WAITS : Cue.Urge.PROMPTS);
            }
        }
        next = next == null ? bark(quiet) : next;
        if (next != null) {
            repertoire.begin(next);
            perform(next, List.of(), 0);
        }
    }

    private Repertoire.@Nullable Piece pressing() {
        Repertoire.Piece talk = repertoire.talk(Cue.Urge.PRESSES);
        return talk != null ? talk : repertoire.bark(Cue.Urge.PRESSES);
    }

    /** Nobody calls out when it would hold up the heroes' turn, or in the last words of a beaten boss. */
    private Repertoire.@Nullable Piece bark(double quiet) {
        double sinceBark = situation.now - barkBegan;
        if (quiet < BARK_QUIET
                || sinceBark < BARK_SPACING
                || situation.holds(Cue.BOSS_BEATEN)
                || (!situation.fighting && Math.abs(untilTurn) < STREET_QUIET)) {
            return null;
        }
        boolean street = !situation.fighting && quiet > STREET_QUIET && sinceBark > STREET_SPACING;
        return repertoire.bark(street ? Cue.Urge.WAITS : Cue.Urge.FIGHTS);
    }

    private void resume(Repertoire.Piece story) {
        shelved = null;
        int teller = Scene.HEROES.indexOf(story.scene.lines().get(0).speaker().id());
        Repertoire.Piece apology = teller < 0 ? null : repertoire.barkFor(Cue.RESUME, teller);
        perform(story, apology == null ? List.of() : apology.scene.lines(), bookmark);
    }

    private void perform(Repertoire.Piece next, List<Line> preface, int from) {
        List<Line> lines = next.scene.lines();
        piece = next;
        script.clear();
        script.addAll(preface);
        script.addAll(lines.subList(from, lines.size()));
        begun = 0;
        wings.prepare(script.get(0));
        waitUntil = situation.now + PATIENCE;
        if (next.scene.form() == Scene.Form.BARK) {
            barkBegan = situation.now;
        } else {
            untilTurn = dice.between(SOONEST_TURN, LATEST_TURN);
        }
    }

    private void speak(Repertoire.Piece current) {
        line = script.get(begun++);
        lineBegan = situation.now;
        lineEnds = lineBegan + slotSeconds(line);
        waitUntil = lineEnds + PATIENCE;
        if (current.scene.form() != Scene.Form.BARK) {
            talkEnded = lineEnds;
        }
        if (begun < script.size()) {
            wings.prepare(script.get(begun));
        } else {
            current.finish();
            piece = null;
        }
    }

    private static float slotSeconds(Line line) {
        return Math.max(line.seconds() + BEAT, SHORTEST_LINE);
    }
}
