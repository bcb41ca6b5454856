package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.art.life.Role;
import shadeverse.art.puppet.Dye;
import shadeverse.gfx.Gpu;
import shadeverse.sim.city.Plot;
import shadeverse.sim.life.Herd;
import shadeverse.sim.life.Roamer;
import shadeverse.sim.life.RoamerKind;
import shadeverse.sim.life.Spot;
import shadeverse.view.scenery.Skyline;
import shadeverse.view.sky.Daylight;

/** Herds that share a troupe. Each frame it finds which of their members are in sight, and in which version. */
final class Company {
    /** Shrinking takes this share of the reach. */
    private static final float SHRINK = 0.22f;

    /** Room round a body for its shadow or its beam, in its own lengths. */
    private static final float MARGIN = 3;

    /** What a frame asks of every company. */
    static final class Cue {
        final Vector3 eye = new Vector3();
        double seconds;
        float reachScale;

        /** Where a hero has just landed. */
        @Nullable
        Vector3 landing;
    }

    private record Costume(Role role, Troupe.Model near, Troupe.Model far) {}

    private record Actor(
            Roamer roamer,
            Costume costume,
            FloatArray dyes,
            @Nullable Startle startle) {}

    private record Group(Plot range, float reach, List<Actor> actors) {}

    final Troupe troupe;
    private final Group[] groups;
    private final Spot spot = new Spot();

    Company(Gpu gpu, Wardrobe wardrobe, List<Herd> herds) {
        Troupe.Casting casting = new Troupe.Casting(wardrobe);
        Map<RoamerKind, List<Costume>> costumes = new HashMap<>();
        groups = new Group[herds.size()];
        for (int i = 0; i < groups.length; i++) {
            List<Actor> actors = new ArrayList<>();
            float reach = 0;
            for (Roamer roamer : herds.get(i).members()) {
                Actor actor = cast(roamer, costumes.computeIfAbsent(roamer.kind(), kind -> tailor(kind, casting)));
                reach = Math.max(reach, actor.costume().role().reach());
                actors.add(actor);
            }
            groups[i] = new Group(herds.get(i).range(), reach, actors);
        }
        troupe = new Troupe(gpu, casting);
    }

    private static List<Costume> tailor(RoamerKind kind, Troupe.Casting casting) {
        Role role = Role.of(kind);
        List<Costume> cuts = new ArrayList<>();
        for (int cut = 0; cut < role.cuts(); cut++) {
            cuts.add(new Costume(
                    role,
                    casting.add(role.recipe().build(cut, true), role.nearCopies()),
                    casting.add(role.recipe().build(cut, false), role.farCopies())));
        }
        return cuts;
    }

    private static Actor cast(Roamer roamer, List<Costume> cuts) {
        // The look's low bits pick colours, so the cut is taken from the rest.
        Costume costume = cuts.get((roamer.look() >> 8) % cuts.size());
        int[] colours = costume.role().dyes().apply(roamer.look());
        float[] dyes = new float[Dye.COUNT];
        for (int i = 0; i < colours.length; i++) {
            dyes[i] = colours[i];
        }
        return new Actor(
                roamer, costume, new FloatArray(dyes), roamer.kind() == RoamerKind.WALKER ? new Startle() : null);
    }

    void cull(Cue cue, Skyline skyline, Stains stains, Daylight light) {
        troupe.clear();
        for (Group group : groups) {
            Plot range = group.range();
            float awayX = Math.abs(cue.eye.x - range.centreX()) - range.width() / 2;
            float awayZ = Math.abs(cue.eye.z - range.centreZ()) - range.depth() / 2;
            float reach = group.reach() * cue.reachScale;
            if (awayX < reach && awayZ < reach) {
                for (int i = 0; i < group.actors().size(); i++) {
                    Actor actor = group.actors().get(i);
                    locate(actor, cue);
                    stage(actor, cue, skyline, stains, light);
                }
            }
        }
        troupe.upload();
    }

    private void locate(Actor actor, Cue cue) {
        Startle startle = actor.startle();
        if (startle == null) {
            actor.roamer().mover().locate(cue.seconds, spot);
            return;
        }
        startle.locate(actor.roamer().mover(), cue.seconds, spot);
        if (cue.landing != null) {
            startle.notice(cue.landing, spot, cue.seconds);
        }
    }

    private void stage(Actor actor, Cue cue, Skyline skyline, Stains stains, Daylight light) {
        Costume costume = actor.costume();
        float reach = costume.role().reach() * cue.reachScale;
        float squared = cue.eye.dst2(spot.x, spot.y, spot.z);
        if (squared >= reach * reach) {
            return;
        }
        RoamerKind kind = actor.roamer().kind();
        float metres = (float) Math.sqrt(squared);
        boolean close = metres < costume.role().close() * cue.reachScale;
        float half = kind.length * (close && costume.role().grounded() ? MARGIN : 1);
        if (skyline.shows(
                spot.x - half,
                spot.y - kind.height,
                spot.z - half,
                spot.x + half,
                spot.y + kind.height,
                spot.z + half)) {
            float size = Math.min(1, (1 - metres / reach) / SHRINK);
            Troupe.Model model = close && !costume.near().full() ? costume.near() : costume.far();
            if (troupe.show(model, spot, size * actor.roamer().scale(), actor.dyes())
                    && costume.role().grounded()) {
                stains.under(kind, spot, metres / cue.reachScale, light);
            }
        }
    }
}
