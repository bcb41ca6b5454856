package shadeverse.net.lobby;

import java.util.Arrays;
import java.util.Map;
import shadeverse.net.save.Save;
import shadeverse.sim.progress.Progress;

/**
 * Puts two copies of a player's progress together, so that nothing achieved in either is lost. Merging the same copy
 * again changes nothing, so a repeated or late message does no harm.
 */
public final class Merger {
    private static final String BEST = ".best";
    private static final String EDITION = ".edition";
    private static final String SPLIT = ".split";
    private static final String REPLAY = "replay.";
    private static final String FOG = "fog";
    private static final String SUIT_CHOICE = "suit_";
    private static final String SUITS = "suits";

    /** Each total, and how the names of what it counts end. Either copy may have found what the other has not. */
    private static final String[][] TOTALS = {
        {"orbs", ".found"}, {"districts", ".lit"}, {"medals", ".medal"}, {SUITS, ".owned"}, {"feats", ".won"}
    };

    private Merger() {}

    /** A new save with the name and date of the first, which also wins where neither is better. */
    public static Save merged(Save mine, Save theirs) {
        Progress both = new Progress();
        into(both, mine.progress());
        into(both, theirs.progress());
        return new Save(
                mine.name(),
                mine.created(),
                Math.max(mine.saved(), theirs.saved()),
                Math.max(mine.played(), theirs.played()),
                both);
    }

    /** Changes only {@code mine}, and only where the other is ahead. */
    public static void into(Progress mine, Progress theirs) {
        // Records and splits go with the better time, so they are taken before the times are.
        for (Map.Entry<String, byte[]> entry : theirs.records().entrySet()) {
            takeRecord(mine, theirs, entry.getKey(), entry.getValue());
        }
        boolean hasChosen = mine.number(SUITS) > 0;
        for (Map.Entry<String, Double> entry : theirs.numbers().entrySet()) {
            String name = entry.getKey();
            double value = entry.getValue();
            if (!Double.isFinite(value) || name.endsWith(BEST) || name.endsWith(EDITION)) {
                continue;
            }
            double own = mine.number(name);
            boolean take = name.startsWith(SUIT_CHOICE)
                    ? !hasChosen
                    : own == 0 || (name.endsWith(SPLIT) ? faster(theirs, mine, raceOf(name)) : value > own);
            mine.set(name, take ? value : own);
        }
        for (String name : theirs.numbers().keySet()) {
            String race = name.endsWith(BEST) ? name.substring(0, name.length() - BEST.length()) : null;
            if (race != null && faster(theirs, mine, race)) {
                mine.set(name, theirs.number(name));
                mine.set(race + EDITION, theirs.number(race + EDITION));
            }
        }
        for (String[] total : TOTALS) {
            int count = 0;
            for (String name : mine.numbers().keySet()) {
                count += name.endsWith(total[1]) ? 1 : 0;
            }
            mine.set(total[0], Math.max(mine.number(total[0]), count));
        }
    }

    private static void takeRecord(Progress mine, Progress theirs, String name, byte[] bytes) {
        byte[] own = mine.record(name);
        if (own == null || (name.startsWith(REPLAY) && faster(theirs, mine, name.substring(REPLAY.length())))) {
            mine.keep(name, bytes);
        } else if (name.equals(FOG) && own.length == bytes.length) {
            byte[] lifted = own.clone();
            for (int i = 0; i < lifted.length; i++) {
                lifted[i] |= bytes[i];
            }
            if (!Arrays.equals(lifted, own)) {
                mine.keep(name, lifted);
            }
        }
    }

    /** A time on a later edition of a course beats any on an earlier one. */
    private static boolean faster(Progress one, Progress other, String race) {
        double later = one.number(race + EDITION) - other.number(race + EDITION);
        double time = one.number(race + BEST);
        double rival = other.number(race + BEST);
        return time > 0 && Double.isFinite(time + later) && (rival == 0 || later > 0 || (later == 0 && time < rival));
    }

    /** A ring's name is its race's, a dash and its number. */
    private static String raceOf(String split) {
        return split.substring(0, Math.max(0, split.lastIndexOf('-')));
    }
}
