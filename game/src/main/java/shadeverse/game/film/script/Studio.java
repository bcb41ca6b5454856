package shadeverse.game.film.script;

import java.util.ArrayList;
import java.util.List;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Roster;
import shadeverse.sim.path.Occupancy;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.robots.District;
import shadeverse.sim.world.World;

/** What every take shares: the content, a world of its own, and the robots' map, which no take changes. */
public final class Studio {
    final Content content;
    final World world;

    private final Occupancy map;

    public Studio(Content content, Realm realm) {
        this.content = content;
        world = realm.world();
        map = realm.battlefield().map();
    }

    /** A fresh room with the scene's cast on their marks, and nobody else. */
    Room dress(Scene scene) {
        List<Roster.Force> forces = new ArrayList<>();
        List<District> districts = new ArrayList<>();
        for (Extra extra : scene.extras) {
            // Each holds a district of no size, in which no robot that is beaten can come back.
            String name = "mark " + forces.size();
            forces.add(new Roster.Force(name, List.of(kind(extra.kind))));
            districts.add(new District(name, Plot.around(extra.mark.x(), extra.mark.z(), 0, 0), extra.mark, List.of()));
        }
        Room room = new Room(
                new Content(
                        content.tuning(),
                        content.combat(),
                        new Roster(content.roster().kinds(), forces),
                        content.dialogue()),
                world,
                new Battlefield(map, districts, List.of(), Realm.SEED));
        while (room.tick() < Ticks.of((float) scene.clock)) {
            room.pass();
        }
        for (Actor actor : scene.actors) {
            actor.enter(room);
        }
        for (Extra extra : scene.extras) {
            extra.enter(room);
        }
        return room;
    }

    private RobotKind kind(String name) {
        for (RobotKind kind : content.roster().kinds()) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        throw new IllegalArgumentException("robots.json has no " + name);
    }
}
