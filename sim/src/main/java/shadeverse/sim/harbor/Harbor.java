package shadeverse.sim.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Crown;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.Roofs;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Region;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** Neon Harbor, the city at the bridge's east end. */
public final class Harbor implements Region {
    /** Where the bridge's road ends. */
    public static final Plot TURNING_PLACE = new Plot(Bridge.EAST, -7.5f, Bridge.EAST + 16, 7.5f);

    /** On the rail of the Grand Canal's first footbridge, looking to the pagoda. */
    private static final Place START = new Place("harbor", 1201.1f, Canals.archHeight(0.375f) + 1, -2.5f, 87, 7);

    /** A box that shines at night, for the water to mirror. */
    public record Light(Solid box, int rgb) {}

    private final List<Tower> towers;
    private final List<Solid> skybridges;
    private final List<Sign> signs;
    private final Docks docks;
    private final List<Prop> props = new ArrayList<>();
    private final List<Solid> solids = new ArrayList<>();

    public Harbor(long seed) {
        Dice random = new Dice(seed + 11);
        towers = Stacking.build(random);
        skybridges = Skybridges.between(towers, random);
        signs = Signage.hang(towers, skybridges, random);
        docks = Docks.lay(random);

        docks.addSolids(solids);
        Landmarks.addSolids(solids);
        for (Tower tower : towers) {
            solids.addAll(tower.body().masses());
        }
        Quays.furnish(solids, random, props);
        for (Tower tower : towers) {
            finishRoofs(tower.body());
        }
        Canals.addSolids(solids);
        solids.addAll(skybridges);
        for (Sign sign : signs) {
            // A flat sign is left out, so that a hero runs up over it and does not hit his head.
            if (sign.kind() == Sign.Kind.BLADE) {
                solids.add(sign.box());
            }
        }
        for (Prop prop : props) {
            prop.addSolids(solids);
        }
    }

    private void finishRoofs(Building body) {
        List<Prop> onRoofs = new ArrayList<>();
        Roofs.furnish(body, List.of(), onRoofs);
        RoofLife.add(body, onRoofs);
        props.addAll(onRoofs);
        for (Solid mass : body.masses()) {
            if (mass.equals(body.top()) && body.crown() == Crown.PYRAMID) {
                Landmarks.addRoof(mass, solids);
            } else {
                solids.addAll(Building.parapetsOf(mass));
            }
        }
    }

    public List<Tower> towers() {
        return towers;
    }

    public List<Solid> skybridges() {
        return skybridges;
    }

    public List<Sign> signs() {
        return signs;
    }

    public Docks docks() {
        return docks;
    }

    public List<Prop> props() {
        return props;
    }

    public List<Light> lights() {
        List<Light> lights = new ArrayList<>();
        for (Sign sign : signs) {
            lights.add(new Light(sign.box(), sign.neon()));
        }
        for (Solid car : Landmarks.GONDOLAS) {
            lights.add(new Light(car, Neon.PINK));
        }
        for (Solid storey : Landmarks.PAGODA) {
            lights.add(new Light(storey, Neon.LANTERN));
        }
        return lights;
    }

    @Override
    public List<Solid> solids() {
        return solids;
    }

    @Override
    public List<Place> places() {
        return List.of(START);
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of();
    }
}
