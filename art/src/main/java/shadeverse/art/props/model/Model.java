package shadeverse.art.props.model;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Outline;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.props.Prop;

/** The look of a prop, standing on the origin and facing north: layers that each have a reach, a shadow and a light. */
public final class Model {
    /** Props above this stand on roofs, which the map of light on the ground does not cover. */
    private static final float STREET_LEVEL = 1;

    private static final float FOOT_OPENNESS = 0.62f;
    private static final int LAMPLIGHT = 0xFFC98A;

    /** Leaves that face the camera, lit as a surface facing {@code normal} would be. */
    public record Tuft(Vector3 centre, Vector3 normal, float radius, float spin, float openness, int dark, int light) {}

    private interface Layer {
        void add(Prop prop, Matrix4 placement, Scenery scenery);
    }

    private final List<Layer> layers = new ArrayList<>();

    public Model add(Reach reach, Mesh... meshes) {
        return add(reach, Tile.PLAIN, meshes);
    }

    /** Upright faces darken toward the ground. */
    public Model add(Reach reach, Tile tile, Mesh... meshes) {
        Mesh mesh = grounded(new Mesh().add(meshes));
        return layer((prop, placement, scenery) ->
                brush(prop, reach, scenery).sway(0).model(mesh, placement, tile));
    }

    /** A detailed mesh, which settles onto a simple one as it nears {@code close}. The simple one then takes over. */
    public Model inTwoVersions(Reach close, Mesh detailed, Reach reach, Mesh simple, Tile tile, boolean soft) {
        Likeness likeness = new Likeness(grounded(simple));
        List<Vector3> ways = new ArrayList<>();
        for (Vertex vertex : grounded(detailed).vertices()) {
            ways.add(likeness.wayFrom(vertex));
        }
        int[] corners = detailed.indices();
        return layer((prop, placement, scenery) -> {
            Brush brush = scenery.part(close.metres).tile(tile).soft(soft);
            int first = scenery.vertices.count();
            Vector3 at = new Vector3();
            for (int i = 0; i < ways.size(); i++) {
                Vertex vertex = detailed.vertices().get(i);
                at.set(vertex.normal).rot(placement).nor();
                brush.normal(at.x, at.y, at.z).tint(vertex.rgb).trim(vertex.trim);
                at.set(ways.get(i)).rot(placement);
                brush.retreat(at.x, at.y, at.z);
                at.set(vertex.position).mul(placement);
                brush.vertex(at.x, at.y, at.z, vertex.u, vertex.v, vertex.openness);
            }
            for (int i = 0; i < corners.length; i += 3) {
                brush.triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
            }
            scenery.standInFor(brush, reach.metres).soft(soft).model(simple, placement, tile);
        });
    }

    private static Mesh grounded(Mesh mesh) {
        return mesh.each(v -> {
            v.openness *= MathUtils.lerp(FOOT_OPENNESS, 1, MathUtils.clamp(Math.max(v.position.y, v.normal.y), 0, 1));
        });
    }

    /** Solid leaves, which light wraps round. */
    public Model foliage(Reach reach, Tile tile, Mesh mesh) {
        return layer((prop, placement, scenery) ->
                brush(prop, reach, scenery).soft(true).model(mesh, placement, tile));
    }

    /** A cut-out surface that flexes in the wind, from 0 to 1. */
    public Model swaying(Reach reach, Tile tile, float sway, Mesh mesh) {
        return layer((prop, placement, scenery) ->
                brush(prop, reach, scenery).sway(sway).model(mesh, placement, tile));
    }

    public Model tufts(Reach reach, Tile tile, float sway, List<Tuft> tufts) {
        return tufts(reach, tile, Outline.SQUARE, sway, tufts);
    }

    public Model tufts(Reach reach, Tile tile, Outline outline, float sway, List<Tuft> tufts) {
        return layer((prop, placement, scenery) -> {
            Brush brush = brush(prop, reach, scenery).tile(tile).sway(sway);
            Vector3 point = new Vector3();
            for (Tuft tuft : tufts) {
                point.set(tuft.normal()).rot(placement).nor();
                brush.normal(point.x, point.y, point.z).tint(tuft.dark()).trim(tuft.light());
                brush.tuft(
                        point.set(tuft.centre()).mul(placement),
                        tuft.radius() * prop.scale(),
                        tuft.spin(),
                        tuft.openness(),
                        outline);
            }
        });
    }

    /** Casts the sun's shadow from closed shapes that fit inside the model. */
    public Model casts(Mesh... shapes) {
        Mesh shape = new Mesh().add(shapes);
        return layer((prop, placement, scenery) -> scenery.casters.add(shape, placement));
    }

    /** Darkens the ground under it. */
    public Model shades(float spread, float share) {
        return layer((prop, placement, scenery) -> {
            if (prop.y() < STREET_LEVEL) {
                scenery.groundLight.darken(prop.footprint().inset(0.25f), spread, share);
            }
        });
    }

    /** Throws a pool of light on the ground at night, this far in front. */
    public Model lights(float ahead, float spread, float strength) {
        return layer((prop, placement, scenery) -> {
            Vector3 centre = new Vector3(0, 0, -ahead).mul(placement);
            scenery.groundLight.shine(Plot.around(centre.x, centre.z, 0, 0), spread, LAMPLIGHT, strength);
        });
    }

    /** Takes on all of another model, which stands at this point of it. */
    public Model include(Model other, float x, float y, float z, float heading, float scale) {
        Matrix4 within = Brush.placement(x, y, z, heading, scale);
        return layer((prop, placement, scenery) -> {
            Prop scaled = new Prop(prop.kind(), prop.x(), prop.y(), prop.z(), prop.heading(), prop.scale() * scale, 0);
            other.place(scaled, placement.cpy().mul(within), scenery);
        });
    }

    public void place(Prop prop, Scenery scenery) {
        place(prop, Brush.placement(prop.x(), prop.y(), prop.z(), prop.heading(), prop.scale()), scenery);
    }

    private void place(Prop prop, Matrix4 placement, Scenery scenery) {
        for (Layer layer : layers) {
            layer.add(prop, placement, scenery);
        }
    }

    private Model layer(Layer layer) {
        layers.add(layer);
        return this;
    }

    private static Brush brush(Prop prop, Reach reach, Scenery scenery) {
        return scenery.near(prop.x(), prop.y(), prop.z(), reach.metres);
    }
}
