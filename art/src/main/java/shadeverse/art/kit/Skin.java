package shadeverse.art.kit;

/** The two bones that carry a vertex; {@code blend} is the share of the second, from 0 to 1. */
public record Skin(int first, int second, float blend) {
    public static Skin rigid(int bone) {
        return new Skin(bone, bone, 0);
    }
}
