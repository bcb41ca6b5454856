package shadeverse.e2e.page;

import com.microsoft.playwright.WebSocket;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.input.Controls;
import shadeverse.net.party.Guest;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Rulebook;

/** Reads the snapshots that a page is sent, to learn who has hit which robot. It sends nothing. */
final class Ringside {
    private static final double SNAPSHOT_MILLIS = 50;
    private static final Content CONTENT = Content.load(BaseGame::resource);
    private static final Realm REALM = Realm.generate(Realm.SEED);

    private final Guest guest = new Guest(CONTENT, Rulebook.load(BaseGame::resource), REALM, commands -> {});
    private final Controls idle = new Controls(CONTENT.tuning().input());
    private final Map<Integer, Set<Integer>> hitters = new HashMap<>();
    private final Set<Integer> beaten = new HashSet<>();
    private double nowMs;

    Ringside(WebSocket socket) {
        socket.onFrameReceived(frame -> {
            if (frame.binary() != null) {
                watch(frame.binary());
            }
        });
    }

    boolean sawOneBeatenBy(int heroes) {
        return beaten.stream().anyMatch(robot -> hitters.get(robot).size() == heroes);
    }

    private void watch(byte[] snapshot) {
        guest.receive(snapshot);
        nowMs += SNAPSHOT_MILLIS;
        guest.advance(nowMs, idle);
        guest.room().clearEvents();
        for (Robot robot : guest.room().combat().fray.robots) {
            if (robot.present() && robot.hitBy >= 0) {
                hitters.computeIfAbsent(robot.id, id -> new HashSet<>()).add(robot.hitBy);
                if (robot.health <= 0) {
                    beaten.add(robot.id);
                }
            }
        }
    }

    @Override
    public String toString() {
        return "robots hit by " + hitters + ", and beaten " + beaten;
    }
}
