package shadeverse.net.wire;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;

/** Every body of a room, heroes first, each with its row. A host packs them once for all its connections. */
public final class Cast {
    enum Part {
        HERO,
        ROBOT,
        MISSILE
    }

    record Member(Part part, Vector3 position, Row row) {}

    final Combat combat;
    final Bodies bodies;
    final List<Member> members = new ArrayList<>();

    /** The room must already have all the heroes that it ever will. */
    public Cast(Combat combat) {
        this.combat = combat;
        bodies = new Bodies(combat);
        for (HeroState hero : combat.fray.heroes) {
            members.add(new Member(Part.HERO, hero.position, new Row(false, row -> bodies.hero(row, hero))));
        }
        for (Robot robot : combat.fray.robots) {
            members.add(new Member(Part.ROBOT, robot.position, new Row(false, row -> bodies.robot(row, robot))));
        }
        List<Missile> missiles = new ArrayList<>(combat.shots.all);
        missiles.addAll(List.of(combat.bolts.all));
        for (Missile missile : missiles) {
            members.add(
                    new Member(Part.MISSILE, missile.position, new Row(false, row -> bodies.missile(row, missile))));
        }
    }

    public void pack() {
        for (int i = 0; i < members.size(); i++) {
            members.get(i).row().pack();
        }
    }
}
