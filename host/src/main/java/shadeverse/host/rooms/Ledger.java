package shadeverse.host.rooms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import shadeverse.host.store.Achievements.Earned;
import shadeverse.host.store.Achievements.Run;
import shadeverse.net.lobby.Merger;
import shadeverse.net.save.Save;
import shadeverse.sim.progress.Progress;

/** What has been achieved in a room and is not yet on the disk. It outlasts the players' seats. The room's lock guards it. */
final class Ledger {
    private final Map<String, Earned> earnings = new LinkedHashMap<>();
    private final Map<String, Run> runs = new LinkedHashMap<>();

    record Batch(List<Earned> earnings, List<Run> runs) {
        boolean isEmpty() {
            return earnings.isEmpty() && runs.isEmpty();
        }
    }

    /** A copy with no records, since the rules use none and they are most of a save's size. */
    static Save numbersOf(Save save) {
        Progress numbers = new Progress();
        save.progress().numbers().forEach(numbers::set);
        return new Save(save.name(), save.created(), save.saved(), save.played(), numbers);
    }

    void note(Member member) {
        int changes = member.save.progress().changes();
        if (changes != member.copied) {
            member.copied = changes;
            earnings.put(key(member.player, member.save), new Earned(member.player, numbersOf(member.save)));
        }
    }

    void note(Run run) {
        runs.merge(run.player() + " " + run.race(), run, (old, next) -> next.millis() < old.millis() ? next : old);
    }

    /** Adds to a save what its player left here before it could be written. */
    void restore(String player, Save save) {
        Earned left = earnings.get(key(player, save));
        if (left != null) {
            Merger.into(save.progress(), left.save().progress());
        }
    }

    Batch batch() {
        return new Batch(List.copyOf(earnings.values()), List.copyOf(runs.values()));
    }

    void strike(Batch written) {
        earnings.values().removeAll(written.earnings());
        runs.values().removeAll(written.runs());
    }

    /** Whether the disk has all that he has earned. */
    boolean settled(Member member) {
        return member.copied == member.save.progress().changes()
                && !earnings.containsKey(key(member.player, member.save));
    }

    private static String key(String player, Save save) {
        return player + " " + save.created();
    }
}
