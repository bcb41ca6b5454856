package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.life.Role;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Likeness;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Puppet;
import shadeverse.gfx.Attribute;
import shadeverse.sim.life.Spot;

/** Packs puppets into the vertices that puppet.glsl reads, and lists the tiles that they show. */
final class Wardrobe {
    static final List<Attribute> LAYOUT = List.of(
            Attribute.FLOAT3,
            Attribute.FLOAT2,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES);

    private static final int PUPPET_ROWS = 4;

    /** A vertex moves at most this many metres as it settles onto the far version. */
    static final float SETTLING_RANGE = 8;

    final List<Tile> tiles = new ArrayList<>(List.of(Tile.PLAIN));

    /** A near version names the far one that it settles onto. */
    Troupe.Model cast(Troupe.Casting casting, Puppet puppet, @Nullable Puppet far, int copies) {
        if (!tiles.contains(puppet.tile())) {
            tiles.add(puppet.tile());
        }
        Mesh mesh = new Mesh().add(puppet.plain(), puppet.skinned());
        IntArray words = new IntArray();
        int plain = puppet.plain().vertices().size();
        int layer = tiles.indexOf(puppet.tile());
        Likeness likeness = new Likeness(far == null ? new Mesh() : new Mesh().add(far.plain(), far.skinned()));
        for (int i = 0; i < mesh.vertices().size(); i++) {
            Vertex vertex = mesh.vertices().get(i);
            pack(vertex, likeness.wayFrom(vertex), i < plain ? 0 : layer, words);
        }
        return casting.add(words, mesh.indices(), copies, PUPPET_ROWS);
    }

    static float[] dyes(Role role, int look) {
        int[] colours = role.dyes().apply(look);
        float[] dyes = new float[colours.length];
        for (int i = 0; i < colours.length; i++) {
            dyes[i] = colours[i];
        }
        return dyes;
    }

    /** Returns whether there was room. A float holds each dye's 24 bits exactly. */
    static boolean show(Troupe troupe, Troupe.Model model, Spot spot, float scale, float settled, float[] dyes) {
        int at = troupe.enter(model);
        if (at < 0) {
            return false;
        }
        float[] row = model.onStage;
        row[at] = spot.x;
        row[at + 1] = spot.y;
        row[at + 2] = spot.z;
        row[at + 3] = scale;
        row[at + 4] = spot.forwardX;
        row[at + 5] = spot.forwardZ;
        row[at + 6] = spot.pitch;
        row[at + 7] = spot.roll;
        row[at + 8] = spot.phase;
        row[at + 9] = spot.effort;
        row[at + 10] = settled;
        for (int dye = 0; dye < dyes.length; dye++) {
            row[at + 12 + dye] = dyes[dye];
        }
        return true;
    }

    private static void pack(Vertex v, Vector3 way, int layer, IntArray words) {
        words.add(bits(v.position.x), bits(v.position.y), bits(v.position.z));
        words.add(bits(v.u), bits(v.v));
        float metres = way.len();
        way.nor().add(1).scl(0.5f);
        words.add(Pixels.pack(way.x, way.y, way.z, (float) Math.sqrt(metres / SETTLING_RANGE)));
        words.add(
                Pixels.pack(0.5f + v.normal.x / 2, 0.5f + v.normal.y / 2, 0.5f + v.normal.z / 2, v.openness),
                Pixels.pack(v.rgb, layer),
                Pixels.pack(v.trim, Math.round(v.glow * 255)),
                v.skin.first() << 16 | Dye.numberOf(v.rgb) << 24);
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
