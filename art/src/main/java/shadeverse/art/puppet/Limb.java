package shadeverse.art.puppet;

import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Skin;

/** How puppet.glsl moves a vertex. One that is given no limb is rigid. */
public enum Limb {
    LEG(1),
    ARM(2),
    TRUNK(3),
    WING(4),
    /** Sways from side to side, more toward the tail. */
    FISH_SPINE(5),
    /** Sways up and down. */
    WHALE_SPINE(6),
    /** Spreads along its u and v with distance at night, so that it never falls between pixels. */
    LAMP(7),
    /** A lamp that brightens with effort. */
    BRAKE_LAMP(8),
    /** A lens of a traffic light, which shows only while the phase is its v. */
    SIGNAL(9);

    public static final List<Limb> ALL = List.of(values());

    public final int code;

    Limb(int code) {
        this.code = code;
    }

    /** Makes the whole mesh this limb, and returns it. */
    public Mesh of(Mesh mesh) {
        Skin bound = Skin.rigid(code);
        return mesh.skin(point -> bound);
    }
}
