package shadeverse.art.isles;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Forms;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.world.Solid;

/** The farm's buildings. Each stands on the origin. */
public final class Barns {
    /** Where the windmill's sails turn, on its west side. */
    public static final Vector3 HUB =
            new Vector3(FarmIsland.MILL.centreX() - 5.2f, FarmIsland.MILL.maxY() - 1.8f, FarmIsland.MILL.centreZ());

    private static final int RED = 0xBE4536;
    private static final int SLATE = 0x5E6880;
    private static final int WHITE = Finishes.CREAM;
    private static final float DETAIL = 260;

    private Barns() {}

    static void build(Scenery scenery) {
        barn(scenery);
        silo(scenery);
        mill(scenery);
        Solid house = FarmIsland.HOUSE;
        scenery.part(700)
                .model(
                        cottage(house.width(), house.maxY() - FarmIsland.YARD, house.depth(), Finishes.TERRACOTTA),
                        site(house));
        for (Solid building : List.of(FarmIsland.BARN, house)) {
            scenery.casters.add(
                    Plot.under(building).inset(0.1f).raised(building.kind(), building.minY(), building.maxY()));
        }
    }

    /** A window that faces north, in a white frame, and lights up at night. */
    static Mesh window(float width, float height) {
        Mesh glass =
                Forms.panel(width, height).move(0, 0, -0.14f).paint(0xFFC878).glow(0.8f);
        Mesh frame = Forms.panel(width + 0.3f, height + 0.3f).move(0, -0.15f, -0.08f);
        frame.add(
                Forms.panel(0.09f, height).move(0, 0, -0.18f),
                Forms.panel(width, 0.09f).move(0, height / 2, -0.18f));
        return glass.add(frame.paint(SLATE));
    }

    /** Whitewashed, with its ridge running east and west. */
    static Mesh cottage(float length, float eaves, float depth, int roofColour) {
        float half = depth / 2;
        float ridge = eaves + 0.7f * half;
        Mesh walls = Shapes.extrude(length, 0, -half, -1, half, -1, half, eaves, 0, ridge, -half, eaves)
                .paint(WHITE);
        walls.add(roof(length + 1, half + 0.6f, eaves - 0.42f, 0, ridge).paint(roofColour))
                .turn(Vector3.Y, 90);
        Mesh front = Forms.panel(1.2f, 2.2f).move(0, 0, -0.06f).paint(Finishes.BOTTLE_GREEN);
        for (int storey = 0; storey < (int) (eaves / 2.7f); storey++) {
            front.add(window(1.1f, 1.2f)
                    .move(0.3f * length, 1.1f + storey * 2.7f, 0)
                    .mirror());
        }
        return walls.add(
                Forms.around(2, front.move(0, 0, -half)),
                Forms.block(1, 2.4f, 1).move(0.3f * length, ridge - 1, 0).paint(0xA5503F));
    }

    /** A slab over a profile that is given from one eave up to the ridge. */
    private static Mesh roof(float length, float... profile) {
        Mesh slope = new Mesh();
        for (int i = 0; i + 2 < profile.length; i += 2) {
            float[] p = Arrays.copyOfRange(profile, i, i + 4);
            slope.add(Shapes.extrude(length, 0, p[0], p[1], p[0], p[1] + 0.35f, p[2], p[3] + 0.35f, p[2], p[3]));
        }
        return slope.mirror();
    }

    private static void barn(Scenery scenery) {
        Matrix4 site = site(FarmIsland.BARN);
        float length = FarmIsland.BARN.depth();
        Mesh walls = Shapes.extrude(length, 0, -7, -1, 7, -1, 7, 7.6f, 4.6f, 11.8f, 0, 14, -4.6f, 11.8f, -7, 7.6f);
        Forms.coloured(walls, RED, Pixels.shade(RED, 0.85f)).each(v -> {
            v.u = (v.position.x + v.position.z) / 5;
            v.v = v.position.y / 15;
        });
        Brush brush = scenery.part(Part.ALWAYS);
        brush.model(walls, site, Finishes.BOARDS);
        brush.model(roof(length + 1.4f, 7.5f, 6.9f, 4.6f, 11.8f, 0, 14).paint(SLATE), site);
        scenery.casters.add(Shapes.extrude(length, 0, -6.5f, 7, 6.5f, 7, 0, 13.6f), site);

        Mesh gable = new Mesh();
        float[] bars = {
            0, 0, 0, 5, 3, 0, 3, 5, 0, 5, 3, 5, 0, 0, 3, 5, 3, 0, 0, 5, 6.9f, 0, 6.9f, 7.6f, 0, 7.4f, 7, 7.4f, 7, 7.4f,
            4.6f, 11.6f, 4.6f, 11.6f, 0, 13.8f
        };
        for (int i = 0; i < bars.length; i += 4) {
            gable.add(Forms.rod(0.2f, bars[i], bars[i + 1], 0, bars[i + 2], bars[i + 3], 0));
        }
        gable.mirror().paint(WHITE).add(window(1.8f, 2).move(0, 8.8f, 0)).move(0, 0, -length / 2 - 0.05f);
        for (int i = -1; i <= 1; i++) {
            gable.add(window(1.4f, 1.2f).move(i * 6.5f, 3, -7).turn(Vector3.Y, 90));
        }
        Mesh cupola = Forms.block(1.8f, 1.8f, 1.8f)
                .paint(WHITE)
                .add(Forms.frustum(2.6f, 2.6f, 1.3f, 0.1f, 0.1f)
                        .move(0, 1.8f, 0)
                        .paint(SLATE));
        scenery.part(DETAIL).model(Forms.around(2, gable).add(cupola.move(0, 13.8f, 0)), site);
    }

    private static void silo(Scenery scenery) {
        Matrix4 site = site(FarmIsland.SILO);
        Mesh drum = Shapes.lathe(10, 3.5f, -1, 3.5f, 18).each(v -> v.u = v.position.y / 6);
        Brush brush = scenery.part(Part.ALWAYS);
        brush.model(Forms.coloured(drum, 0xDDD3C2, 0xC6BAAA), site, Finishes.STRIPES);
        brush.model(Shapes.lathe(10, 3.7f, 17.8f, 2.8f, 19.6f, 0, 20.5f).paint(0x9CBBD9), site);
        scenery.part(DETAIL)
                .model(Forms.block(0.9f, 18.5f, 0.7f).move(0, 0, -3.6f).paint(RED), site);
        scenery.casters.add(Shapes.lathe(6, 3.3f, 0, 3.3f, 18, 0, 20), site);
    }

    private static void mill(Scenery scenery) {
        Matrix4 site = site(FarmIsland.MILL);
        Mesh tower = Shapes.lathe(8, 4.9f, -1, 3.2f, 17.6f)
                .turn(Vector3.Y, 22.5f)
                .flat()
                .paint(WHITE);
        Mesh cap = Shapes.lathe(8, 3.9f, 17.3f, 3.2f, 20.2f, 0, 21.8f).paint(0x8A5A44);
        scenery.part(Part.ALWAYS).model(tower.add(cap), site);
        float hub = HUB.y - FarmIsland.YARD;
        Mesh trim = Shapes.lathe(8, 4.2f, 3.6f, 5.3f, 4.7f, 5.3f, 5, 4, 5)
                .turn(Vector3.Y, 22.5f)
                .flat();
        trim.add(
                        Forms.rod(0.5f, -2, hub, 0, -5.2f, hub, 0),
                        Forms.panel(1.5f, 2.5f).move(0, 0, -4.5f).turn(Vector3.Y, 180))
                .paint(0x8A5A44);
        trim.add(
                Forms.around(4, window(0.8f, 1.2f).move(0, 8, -3.75f)),
                Forms.around(2, window(0.7f, 1).move(0, 13.5f, -3.3f)));
        scenery.part(DETAIL).model(trim, site);
        scenery.casters.add(Shapes.lathe(6, 4.2f, 0, 2.8f, 18, 0, 21), site);
    }

    private static Matrix4 site(Solid building) {
        return Brush.placement(building.centreX(), FarmIsland.YARD, building.centreZ(), 0, 1);
    }
}
