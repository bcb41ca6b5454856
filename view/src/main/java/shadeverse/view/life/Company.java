package shadeverse.view.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.art.life.Role;
import shadeverse.art.puppet.Puppet;
import shadeverse.gfx.Gpu;
import shadeverse.sim.city.Plot;
import shadeverse.sim.life.Herd;
import shadeverse.sim.life.Mover;
import shadeverse.sim.life.Roamer;
import shadeverse.sim.life.RoamerKind;
import shadeverse.sim.life.Spot;
import shadeverse.view.scenery.Sight;
import shadeverse.view.sky.Daylight;

/**
 * Herds that share a troupe. Each frame it finds which of their members are in sight, and in which version. Most are
 * not, and are passed over from where they were last seen and how far they can have gone since.
 */
final class Company {
    /** Shrinking takes this share of the reach, and settling onto the far version this share of the near one's. */
    private static final float SHRINK = 0.22f;

    private static final float SETTLE = 0.3f;
    /** Room round a body for its shadow or its beam, in its own lengths. */
    private static final float MARGIN = 3;
    /** Someone in reach who may have gone this many metres is found again, which keeps the box to test small. */
    private static final float STALE = 30;

    private static final int SIGHTING_WORDS = 8;

    /** What a frame asks of every company. */
    static final class Cue {
        final Vector3 eye = new Vector3();
        double seconds;
        float reachScale;
        /** Where a hero has just landed. */
        @Nullable
        Vector3 landing;

        /** Where a hero is fighting. */
        @Nullable
        Vector3 fight;
    }

    private record Costume(Role role, Troupe.Model near, Troupe.Model far) {}

    private static final class Actor {
        final Mover mover;
        final RoamerKind kind;
        final float scale;
        final Costume costume;
        final float[] dyes;
        final @Nullable Startle startle;
        final @Nullable Flight flight;

        Actor(Roamer roamer, List<Costume> cuts) {
            mover = roamer.mover();
            kind = roamer.kind();
            scale = roamer.scale();
            // The look's low bits pick colours, so the cut is taken from the rest.
            costume = cuts.get((roamer.look() >> 8) % cuts.size());
            dyes = Wardrobe.dyes(costume.role(), roamer.look());
            startle = kind == RoamerKind.WALKER ? new Startle() : null;
            flight = kind == RoamerKind.WALKER ? new Flight(roamer.look() % 61 / 60f) : null;
        }
    }

    private record Group(Plot range, float reach, int first, int end) {}

    final Troupe troupe;
    private final Group[] groups;
    private final Actor[] actors;
    /** For each actor: the x, y and z at which it was last found, its top speed and its reach; its length and height; and how near it
     * must be for its marks on the ground to count as part of it. */
    private final float[] sightings;

    private final double[] sightedAt;
    private final boolean[] onStage;
    private final Spot spot = new Spot();

    Company(Gpu gpu, Wardrobe wardrobe, List<Herd> herds) {
        Troupe.Casting casting = new Troupe.Casting(Wardrobe.LAYOUT);
        Map<RoamerKind, List<Costume>> costumes = new HashMap<>();
        List<Actor> cast = new ArrayList<>();
        FloatArray found = new FloatArray();
        groups = new Group[herds.size()];
        for (int i = 0; i < groups.length; i++) {
            int first = cast.size();
            float reach = 0;
            for (Roamer roamer : herds.get(i).members()) {
                Actor actor = new Actor(
                        roamer, costumes.computeIfAbsent(roamer.kind(), kind -> tailor(kind, wardrobe, casting)));
                reach = Math.max(reach, actor.costume.role().reach());
                cast.add(actor);
                actor.mover.locate(0, spot);
                found.add(spot.x, spot.y, spot.z);
                Role role = actor.costume.role();
                found.add(actor.kind.topSpeed(), role.reach());
                found.add(actor.kind.length, actor.kind.height, role.grounded() ? role.close() : 0);
            }
            groups[i] = new Group(herds.get(i).range(), reach, first, cast.size());
        }
        actors = cast.toArray(new Actor[0]);
        sightings = found.toArray();
        sightedAt = new double[actors.length];
        onStage = new boolean[actors.length];
        troupe = new Troupe(gpu, casting);
    }

    private static List<Costume> tailor(RoamerKind kind, Wardrobe wardrobe, Troupe.Casting casting) {
        Role role = Role.of(kind);
        List<Costume> cuts = new ArrayList<>();
        for (int cut = 0; cut < role.cuts(); cut++) {
            Puppet far = role.recipe().build(cut, false);
            cuts.add(new Costume(
                    role,
                    wardrobe.cast(casting, role.recipe().build(cut, true), far, role.nearCopies()),
                    wardrobe.cast(casting, far, null, role.farCopies())));
        }
        return cuts;
    }

    void cull(Cue cue, Sight sight, Stains stains, Daylight light) {
        troupe.clear();
        for (Group group : groups) {
            Plot range = group.range();
            float reach = group.reach() * cue.reachScale;
            if (cue.eye.x > range.minX() - reach
                    && cue.eye.x < range.maxX() + reach
                    && cue.eye.z > range.minZ() - reach
                    && cue.eye.z < range.maxZ() + reach) {
                for (int i = group.first(); i < group.end(); i++) {
                    if (onStage[i] || mayShow(i, cue, sight)) {
                        locate(i, cue);
                        onStage[i] = stage(i, cue, sight, stains, light);
                    }
                }
            }
        }
        troupe.upload();
    }

    private boolean mayShow(int index, Cue cue, Sight sight) {
        int at = index * SIGHTING_WORDS;
        float since = (float) (cue.seconds - sightedAt[index]);
        float drift = sightings[at + 3] * (since < 0 ? -since : since);
        float reach = sightings[at + 4] * cue.reachScale + drift;
        float squared = cue.eye.dst2(sightings[at], sightings[at + 1], sightings[at + 2]);
        // Whoever is near a landing flinches, seen or not.
        return squared < reach * reach && (drift > STALE || cue.landing != null || shows(sight, at, drift, squared));
    }

    private boolean shows(Sight sight, int at, float drift, float squared) {
        float x = sightings[at];
        float y = sightings[at + 1];
        float z = sightings[at + 2];
        float close = sightings[at + 7] + drift;
        float half = sightings[at + 5] * (squared < close * close ? MARGIN : 1) + drift;
        float tall = sightings[at + 6] + drift;
        return sight.shows(x - half, y - tall, z - half, x + half, y + tall, z + half);
    }

    private void locate(int index, Cue cue) {
        Actor actor = actors[index];
        Startle startle = actor.startle;
        Flight flight = actor.flight;
        if (startle == null || flight == null) {
            actor.mover.locate(cue.seconds, spot);
        } else {
            flight.locate(actor.mover, startle, cue.seconds, cue.fight, spot);
            if (cue.landing != null) {
                startle.notice(cue.landing, spot, cue.seconds);
            }
        }
        sightings[index * SIGHTING_WORDS] = spot.x;
        sightings[index * SIGHTING_WORDS + 1] = spot.y;
        sightings[index * SIGHTING_WORDS + 2] = spot.z;
        sightedAt[index] = cue.seconds;
    }

    private boolean stage(int index, Cue cue, Sight sight, Stains stains, Daylight light) {
        Actor actor = actors[index];
        Costume costume = actor.costume;
        Role role = costume.role();
        float squared = cue.eye.dst2(spot.x, spot.y, spot.z);
        float metres = (float) Math.sqrt(squared) / cue.reachScale;
        if (metres >= role.reach() || !shows(sight, index * SIGHTING_WORDS, 0, squared)) {
            return false;
        }
        boolean close = metres < role.close() && !costume.near().full();
        float size = MathUtils.clamp((1 - metres / role.reach()) / SHRINK, 0, 1);
        float settled = close ? MathUtils.clamp(1 - (1 - metres / role.close()) / SETTLE, 0, 1) : 0;
        if (Wardrobe.show(troupe, close ? costume.near() : costume.far(), spot, size * actor.scale, settled, actor.dyes)
                && role.grounded()) {
            stains.under(actor.kind, spot, metres, light);
        }
        return true;
    }
}
