package shadeverse.art.robots.model;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;

/**
 * The machined shapes that robots are made of. One recipe gives two models: the near forge bevels edges and adds
 * details, and the far one does neither. A vertex's glow says that it is on a bevel, which catches the light.
 */
public enum Forge {
    NEAR,
    FAR;

    private static final float CHAMFER = 0.42f;
    private static final float WIDEST_BEVEL = 0.2f;
    private static final float CREASE_DEGREES = 22;

    /** A closed block through level sections, from the bottom up: y, half width, half depth and z for each. */
    Mesh block(Coat coat, float... sections) {
        return block(coat.rgb, sections);
    }

    Mesh block(int rgb, float... sections) {
        int corners = this == NEAR ? 8 : 4;
        int rows = sections.length / 4;
        Mesh mesh = Shapes.sheet(corners + 1, rows, (column, row) -> {
            int corner = column % corners * 8 / corners;
            float width = sections[4 * row + 1];
            float depth = sections[4 * row + 2];
            float cut = CHAMFER * Math.min(width, depth);
            boolean onSide = corner % 4 == 0 || corner % 4 == 3;
            // Sharp corners come in a little, so that both models are as stout.
            width -= this == FAR ? cut / 5 : onSide ? 0 : cut;
            depth -= this == FAR ? cut / 5 : onSide ? cut : 0;
            return new Vector3(
                    corner < 2 || corner > 5 ? width : -width,
                    sections[4 * row],
                    sections[4 * row + 3] + (corner < 4 ? -depth : depth));
        });
        int top = corners * (rows - 1);
        for (int i = 1; i < corners - 1; i++) {
            mesh.triangle(0, i + 1, i);
            mesh.triangle(top, top + i, top + i + 1);
        }
        float foot = sections[0];
        float height = sections[4 * rows - 4] - foot;
        return bevelled(mesh.crease(CREASE_DEGREES), rgb)
                .each(v -> v.openness = 0.72f + 0.28f * (v.position.y - foot) / height);
    }

    /** The same with a ridge down each face, and no bevels. It takes a third of a block's triangles. */
    Mesh keel(Coat coat, float... sections) {
        return FAR.block(coat, sections).turn(Vector3.Y, 45).each(v -> v.glow = 0);
    }

    /** A strip of light or paint that faces ahead, from an anticlockwise outline of (x, y) pairs with no hollow. */
    Mesh decal(Coat coat, float... outline) {
        Mesh mesh = new Mesh();
        for (int i = 0; i < outline.length / 2; i++) {
            mesh.vertex(new Vector3(outline[2 * i], outline[2 * i + 1], 0));
            if (i > 1) {
                mesh.triangle(0, i, i - 1);
            }
        }
        return mesh.smooth().paint(coat.rgb);
    }

    /** A block that lies along z. Its sections run from the back forward: how far ahead, half width, half height, y. */
    Mesh hull(Coat coat, float... sections) {
        return block(coat, sections).turn(Vector3.X, -90).each(v -> v.openness = 0.88f + 0.12f * v.normal.y);
    }

    /** A plate as seen from behind, from an anticlockwise outline of (x, y) pairs. */
    Mesh slab(Coat coat, float depth, float... outline) {
        return Shapes.extrude(depth, this == NEAR ? Math.min(0.3f * depth, WIDEST_BEVEL) : 0, outline)
                .paint(coat.rgb)
                .each(v -> v.glow = Math.abs(v.normal.z) > 0.3f && Math.abs(v.normal.z) < 0.9f ? 1 : 0);
    }

    /** A thin plate as seen from the right, from an anticlockwise outline of (ahead, y) pairs. */
    Mesh fin(Coat coat, float width, float... outline) {
        return Shapes.extrude(width, 0, outline).turn(Vector3.Y, 90).paint(coat.rgb);
    }

    Mesh box(Coat coat, float width, float height, float depth) {
        return Shapes.box(width, height, depth, 0).paint(coat.rgb);
    }

    /** Spins (radius, y) pairs round the y axis. */
    Mesh turned(Coat coat, float... profile) {
        return Shapes.lathe(this == NEAR ? 8 : 5, profile).crease(50).paint(coat.rgb);
    }

    /** The same, with y turned to point ahead. */
    Mesh barrel(Coat coat, float... profile) {
        return turned(coat, profile).turn(Vector3.X, -90);
    }

    /** A dome that looks ahead. A light burns hottest where it has no openness, which is at its tip. */
    Mesh lens(Coat coat, float radius) {
        return barrel(coat, radius, 0, 0, 0.45f * radius).each(v -> v.openness = v.position.z < -0.4f * radius ? 0 : 1);
    }

    /** The drum of a hinge, along x. */
    Mesh axle(float radius, float width) {
        return Shapes.lathe(
                        this == NEAR ? 6 : 3, 0, -0.6f * width, radius, -width / 2, radius, width / 2, 0, 0.6f * width)
                .crease(62)
                .paint(Coat.JOINT.rgb)
                .turn(Vector3.Z, 90);
    }

    /** A bright rod that slides down out of a dark sleeve, whose top is at the origin. */
    Mesh piston(float radius, float length) {
        return detail(
                Shapes.lathe(4, radius, -length / 2, radius, 0).smooth().paint(Coat.DARK.rgb),
                Shapes.lathe(4, 0.6f * radius, -length, 0.6f * radius, -0.4f * length)
                        .smooth()
                        .paint(Coat.JOINT.rgb));
    }

    /** A row of studs along z, which point down. */
    Mesh knuckles(int count, float size) {
        Mesh row = new Mesh();
        for (int i = 0; i < count; i++) {
            row.add(Shapes.lathe(4, 0, -0.6f * size, 0.42f * size, -0.6f * size, 0.62f * size, 0.3f * size)
                    .flat()
                    .turn(Vector3.Y, 45)
                    .scale(1.5f, 1, 1)
                    .move(0, 0, size * (i - (count - 1) / 2f)));
        }
        return detail(row.paint(Coat.JOINT.rgb));
    }

    /** A band of slanting warning stripes that faces ahead. */
    Mesh stripes(float width, float height) {
        Mesh band = new Mesh();
        int count = Math.max(3, (int) (width / height)) | 1;
        for (int i = 0; i < count; i++) {
            int stripe = i;
            band.add(Shapes.sheet(2, 2, (column, row) -> {
                        int edge = stripe + column;
                        float slant = edge == 0 || edge == count ? 0 : 0.7f * (row - 0.5f);
                        return new Vector3(width * (0.5f - (edge + slant) / count), height * (row - 0.5f), 0);
                    })
                    .paint((i % 2 == 0 ? Coat.WARNING : Coat.DARK).rgb));
        }
        return band;
    }

    /** What is too small to see from afar. */
    Mesh detail(Mesh... pieces) {
        return this == NEAR ? new Mesh().add(pieces) : new Mesh();
    }

    private static Mesh bevelled(Mesh mesh, int rgb) {
        return mesh.paint(rgb).each(v -> {
            float most = Math.max(Math.abs(v.normal.y), Math.max(Math.abs(v.normal.x), Math.abs(v.normal.z)));
            v.glow = most < 0.8f ? 1 : 0;
        });
    }
}
