package shadeverse.view.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import shadeverse.art.goals.Apparatus;
import shadeverse.art.life.Role;
import shadeverse.art.puppet.Puppet;
import shadeverse.gfx.Gpu;
import shadeverse.sim.Ramps;
import shadeverse.sim.Ticks;
import shadeverse.sim.life.RoamerKind;
import shadeverse.sim.life.Spot;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.scenery.Sight;
import shadeverse.view.sky.Daylight;

/** The models of the rules' things, by their variable {@code model}. docs/rules.md lists them. */
final class Extras {
    /** Those in reach are chosen this often, in seconds, with a margin in metres that nothing crosses meanwhile. */
    private static final float SORT_SECONDS = 0.25f;

    private static final float MARGIN = 30;
    private static final int REVELLERS = 10;
    private static final float REVELS_WITHIN = 70;

    /** Whoever is carried lies back by this many radians, and is held this far above his feet. */
    private static final float RECLINED = 1.15f;

    private static final float WAIST = 0.95f;

    private static final float FEET_TOGETHER = 0.25f;

    private enum Motion {
        STANDS,
        TURNS,
        FLIES,
        WALKS
    }

    private record Part(List<Troupe.Model> cuts, Motion motion, float reach, float size, List<float[]> dyes) {}

    final Troupe troupe;

    private final TreeMap<String, Part> parts = new TreeMap<>();
    private final List<Thing> modelled = new ArrayList<>();
    private final List<Thing> near = new ArrayList<>();
    private final Part walker;
    private final Spot spot = new Spot();
    private final Vector3 at = new Vector3();
    private final Vector3 sortedAt = new Vector3();
    private @Nullable Referee known;
    private double sortedSeconds;
    private double seconds;

    Extras(Gpu gpu, Wardrobe wardrobe) {
        Troupe.Casting casting = new Troupe.Casting(Wardrobe.LAYOUT);
        add("beacon", wardrobe.cast(casting, Apparatus.heldBeacon(), null, 3), Motion.STANDS, 260, 14);
        add("beacon-lit", wardrobe.cast(casting, Apparatus.litBeacon(), null, 3), Motion.STANDS, 260, 16);
        add("jammer", wardrobe.cast(casting, Apparatus.jammer(), null, 4), Motion.TURNS, 260, 5);
        add("mine", wardrobe.cast(casting, Apparatus.mine(), null, 8), Motion.TURNS, 260, 3);
        add("cell", wardrobe.cast(casting, Apparatus.cell(), null, 4), Motion.TURNS, 120, 2);
        parts.put("flyer", borrow(RoamerKind.FLYER, Motion.FLIES, 1, wardrobe, casting));
        walker = borrow(RoamerKind.WALKER, Motion.WALKS, 4, wardrobe, casting);
        parts.put("walker", walker);
        troupe = new Troupe(gpu, casting);
    }

    private void add(String name, Troupe.Model model, Motion motion, float reach, float size) {
        parts.put(name, new Part(List.of(model), motion, reach, size, List.of(new float[0])));
    }

    private static Part borrow(RoamerKind kind, Motion motion, int copies, Wardrobe wardrobe, Troupe.Casting casting) {
        Role role = Role.of(kind);
        List<Troupe.Model> cuts = new ArrayList<>();
        for (int cut = 0; cut < role.cuts(); cut++) {
            Puppet puppet = role.recipe().build(cut, true);
            cuts.add(wardrobe.cast(casting, puppet, null, copies));
        }
        List<float[]> dyes = new ArrayList<>();
        for (int look = 0; look < 23; look++) {
            dyes.add(Wardrobe.dyes(role, look));
        }
        return new Part(cuts, motion, 220, Math.max(kind.length, kind.height), dyes);
    }

    void cull(Shot shot, Sight sight, Stains stains, Daylight light) {
        troupe.clear();
        Referee referee = shot.referee;
        Player viewer = shot.viewer;
        if (referee != null && viewer != null) {
            seconds = shot.worldSeconds;
            sort(referee, viewer, shot.camera.eye);
            for (int i = 0; i < near.size(); i++) {
                Thing thing = near.get(i);
                Part part = thing.present(viewer) ? parts.get(referee.text(thing, "model")) : null;
                at.set(thing.position()).mulAdd(thing.velocity(), (shot.alpha - 1) * Ticks.SECONDS);
                if (part != null && shows(sight, part.size())) {
                    float alarm = (float) referee.number(thing, "alarm");
                    pose(thing, part, alarm);
                    if (thing.equals(viewer.carried) && !shot.heroes.isEmpty()) {
                        cradle(shot.heroes.get(0).sphere(HeroFigure.CHEST), viewer.hero.facing, alarm);
                    } else if (part.motion() != Motion.FLIES && thing.velocity().isZero()) {
                        stains.contact(spot, part.size() / 6, part.size() / 6, 0.7f);
                    }
                    float metres = at.dst(shot.camera.eye);
                    float size = (float) referee.number(thing, "size");
                    show(part, (int) referee.number(thing, "look"), size > 0 ? size : 1, metres / part.reach());
                    if (metres < REVELS_WITHIN && referee.number(thing, "crowd") != 0) {
                        revel(thing.id, metres, stains, light);
                    }
                }
            }
        }
        troupe.upload();
    }

    private void sort(Referee referee, Player viewer, Vector3 eye) {
        if (!referee.equals(known)) {
            known = referee;
            modelled.clear();
            for (Thing thing : referee.things) {
                if (referee.number(thing, "model") != 0) {
                    modelled.add(thing);
                }
            }
        } else if (Math.abs(seconds - sortedSeconds) < SORT_SECONDS && sortedAt.dst2(eye) < MARGIN * MARGIN) {
            return;
        }
        sortedSeconds = seconds;
        sortedAt.set(eye);
        near.clear();
        for (int i = 0; i < modelled.size(); i++) {
            Thing thing = modelled.get(i);
            Part part = thing.present(viewer) ? parts.get(referee.text(thing, "model")) : null;
            if (part != null && thing.position().dst(eye) < part.reach() + MARGIN) {
                near.add(thing);
            }
        }
    }

    private boolean shows(Sight sight, float size) {
        float half = size / 2 + 1;
        return sight.shows(at.x - half, at.y - 2, at.z - half, at.x + half, at.y + size, at.z + half);
    }

    private void pose(Thing thing, Part part, float alarm) {
        Vector3 velocity = thing.velocity();
        float heading = switch (part.motion()) {
            case STANDS -> 0;
            case TURNS -> 360 * cycle(0.18f) + 50 * thing.id;
            case FLIES, WALKS -> thing.heading;
        };
        stand(heading);
        if (part.motion() == Motion.FLIES) {
            // It fishtails, and banks into each swerve, for as long as it is going fast.
            float wild = Ramps.smooth(2, 16, velocity.len());
            stand(heading + 16 * wild * wave(1.1f));
            spot.tilt(wild * (0.05f * velocity.y + 0.08f * wave(1.7f)), 0.5f * wild * wave(0.55f) + 0.03f * wave(0.4f));
            spot.put(spot.x, spot.y + 0.1f * wave(0.3f), spot.z);
        } else if (part.motion() == Motion.WALKS) {
            float falling = Ramps.smooth(0, 6, -velocity.y);
            spot.act(
                    velocity.isZero() ? FEET_TOGETHER : cycle(2.2f),
                    alarm * (0.72f + 0.28f * wave(velocity.isZero() ? 1.6f : 3)));
            spot.tilt(falling * (0.75f + 0.2f * wave(0.7f)), (0.08f * alarm + 0.3f * falling) * wave(0.8f));
        }
    }

    /** Across his arms, in front of his chest. */
    private void cradle(Vector3 chest, Vector3 facing, float alarm) {
        spot.face(facing.z, -facing.x);
        spot.put(chest.x, chest.y - 0.25f - WAIST * MathUtils.cos(RECLINED), chest.z);
        spot.shift(0.42f, WAIST * MathUtils.sin(RECLINED));
        spot.tilt(RECLINED, 0);
        spot.act(spot.phase, 0.75f * alarm);
    }

    /** People stand round it, and jump with their arms up. */
    private void revel(int seed, float metres, Stains stains, Daylight light) {
        for (int i = 0; i < REVELLERS; i++) {
            stand(137.5f * i + seed);
            spot.shift(0, -3.9f - 0.2f * i);
            stains.under(RoamerKind.WALKER, spot, metres, light);
            float beat = MathUtils.sin(MathUtils.PI2 * (cycle(1.5f) + 0.37f * i));
            spot.put(spot.x, spot.y + 0.12f + 0.3f * Math.max(0, beat), spot.z);
            spot.act(FEET_TOGETHER, 0.85f + 0.15f * beat);
            spot.tilt(0.22f, 0);
            show(walker, seed + i, 1, metres / REVELS_WITHIN);
        }
    }

    private void stand(float heading) {
        spot.put(at.x, at.y, at.z);
        spot.face(MathUtils.sinDeg(heading), -MathUtils.cosDeg(heading));
        spot.tilt(0, 0);
        spot.act(0, 0);
    }

    /** It shrinks away over the last fifth of its reach. */
    private void show(Part part, int look, float size, float shareOfReach) {
        if (shareOfReach < 1) {
            Wardrobe.show(
                    troupe,
                    part.cuts().get(Math.floorMod(look, part.cuts().size())),
                    spot,
                    size * Math.min(1, 5 * (1 - shareOfReach)),
                    0,
                    part.dyes().get(Math.floorMod(look, part.dyes().size())));
        }
    }

    private float cycle(float perSecond) {
        return (float) (seconds * perSecond % 1);
    }

    private float wave(float perSecond) {
        return MathUtils.sin(MathUtils.PI2 * cycle(perSecond));
    }
}
