package shadeverse.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.RealmWorld;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Bounds;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.SolidWorld;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

/** The shipped tuning and realm, and small worlds built to order. In those the hero starts over the origin, facing north. */
public final class Playground {
    public static final Content CONTENT = Content.load(Playground::resource);
    public static final Realm REALM = Realm.generate(Realm.SEED);
    public static final World WORLD = REALM.world();
    public static final Bounds BOUNDS = new Bounds(-500, -500, 500, 500, 400);

    private Playground() {}

    public static String resource(String path) {
        return new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                .useDelimiter("\\A")
                .next();
    }

    public static Place place(String name) {
        return REALM.places().stream()
                .filter(place -> place.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A flat plain with these solids on it. */
    public static World plain(Solid... solids) {
        List<Solid> all = new ArrayList<>(List.of(solids));
        all.add(Solid.standing(Solid.Kind.GROUND, 0, -10, 0, 1000, 10, 1000));
        return new SolidWorld(all, BOUNDS);
    }

    /** Land of this shape for 150 m each way, under water wherever it is low enough. */
    public static World land(HeightPatch.Heights heights, Solid... solids) {
        return land(heights, Vehicles.NONE, solids);
    }

    public static World land(HeightPatch.Heights heights, Vehicles vehicles, Solid... solids) {
        Terrain terrain = new Terrain(List.of(new HeightPatch(Plot.around(0, 0, 300, 300), 2, heights)));
        return new RealmWorld(List.of(solids), terrain, vehicles, BOUNDS);
    }

    /** A street 30 m wide that runs north between two unbroken facades. */
    public static World canyon() {
        return plain(building(-45, -15, -480, 50, 300), building(15, 45, -480, 50, 300));
    }

    public static Solid building(float west, float east, float north, float south, float height) {
        return new Solid(Solid.Kind.BUILDING, west, 0, north, east, height, south);
    }
}
