package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Likeness;
import shadeverse.art.puppet.Dye;
import shadeverse.art.puppet.Puppet;
import shadeverse.gfx.Attribute;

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
    static final int WORDS_PER_VERTEX = 10;

    /** A vertex moves at most this many metres as it settles onto the far version. */
    static final float SETTLING_RANGE = 8;

    final List<Tile> tiles = new ArrayList<>(List.of(Tile.PLAIN));

    /** Appends copies of a puppet, each numbered, and returns the indices of the first. */
    int[] pack(Puppet puppet, @Nullable Puppet far, int model, int copies, IntArray words) {
        if (!tiles.contains(puppet.tile())) {
            tiles.add(puppet.tile());
        }
        Mesh mesh = new Mesh().add(puppet.plain(), puppet.skinned());
        int start = words.size;
        int plain = puppet.plain().vertices().size();
        int layer = tiles.indexOf(puppet.tile());
        Likeness likeness = new Likeness(far == null ? new Mesh() : new Mesh().add(far.plain(), far.skinned()));
        for (int i = 0; i < mesh.vertices().size(); i++) {
            Vertex vertex = mesh.vertices().get(i);
            pack(vertex, likeness.wayFrom(vertex), i < plain ? 0 : layer, model, words);
        }
        int length = words.size - start;
        words.ensureCapacity(length * (copies - 1));
        for (int copy = 1; copy < copies; copy++) {
            words.addAll(words.items, start, length);
            for (int rig = words.size - 1; rig > words.size - length; rig -= WORDS_PER_VERTEX) {
                words.items[rig] |= copy << 8;
            }
        }
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i++) {
            indices[i] += start / WORDS_PER_VERTEX;
        }
        return indices;
    }

    private static void pack(Vertex v, Vector3 way, int layer, int model, IntArray words) {
        words.add(bits(v.position.x), bits(v.position.y), bits(v.position.z));
        words.add(bits(v.u), bits(v.v));
        float metres = way.len();
        way.nor().add(1).scl(0.5f);
        words.add(Pixels.pack(way.x, way.y, way.z, (float) Math.sqrt(metres / SETTLING_RANGE)));
        words.add(
                Pixels.pack(0.5f + v.normal.x / 2, 0.5f + v.normal.y / 2, 0.5f + v.normal.z / 2, v.openness),
                Pixels.pack(v.rgb, layer),
                Pixels.pack(v.trim, Math.round(v.glow * 255)),
                model | v.skin.first() << 16 | Dye.numberOf(v.rgb) << 24);
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
