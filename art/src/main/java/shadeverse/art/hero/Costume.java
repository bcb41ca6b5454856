package shadeverse.art.hero;

import shadeverse.art.hero.cape.CapeCut;
import shadeverse.art.hero.cape.Mantle;
import shadeverse.art.hero.cape.Scarf;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.kit.Mesh;

/** All that tells one hero from the other, in the order of their ids. */
public enum Costume {
    SHADOW(0x9B5CFF, 0xB3B3B3, true),
    GHOST(0xFF5FA8, 0x442853, false);

    /** The colour of seams, webs, glints and trails. */
    public final int accent;

    /** What a printed panel multiplies the cloth by. */
    public final int dye;

    /** Whether a rim of light lies inside the ink. Round a pale suit it would only double the line. */
    public final boolean rimmed;

    Costume(int accent, int dye, boolean rimmed) {
        this.rimmed = rimmed;
        this.accent = accent;
        this.dye = dye;
    }

    public Mesh body(Detail detail) {
        return (this == SHADOW ? new ShadowModel(detail) : new GhostModel(detail)).build();
    }

    public SuitPrint print() {
        return this == SHADOW ? ShadowPrint.draw() : GhostPrint.draw();
    }

    public Skeleton skeleton() {
        return this == SHADOW ? new Skeleton(1, 0) : new Skeleton(0.95f, 0.06f);
    }

    public CapeCut cut() {
        return this == SHADOW ? new Mantle() : new Scarf();
    }

    /** The colour of the cloth, from the shoulders (0) to the hem (1). */
    public int cloth(float down) {
        return this == SHADOW ? ShadowModel.cloth(down) : GhostModel.cloth(down);
    }
}
