package shadeverse.view.hero;

import static shadeverse.view.hero.HeroGeometry.COSTUME_WORDS;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.art.hero.SuitPrint;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.cape.CapeCut;
import shadeverse.art.paint.Pixels;

/** The cape as vertices of the costume. The side that the eye sees picks the print: the outside or the lining. */
final class CapeSurface {
    /** Positive for each point whose outside faces the eye. */
    final float[] facing;

    private final int[] vertices;
    private final Vector3 normal = new Vector3();

    CapeSurface(Costume costume) {
        CapeCut cut = costume.cut();
        int strip = cut.columns * Cape.ROWS;
        facing = new float[cut.strips * strip];
        vertices = new int[cut.strips * strip * COSTUME_WORDS];
        for (int i = 0; i < cut.strips * strip; i++) {
            float down = Cape.down(i % strip / cut.columns);
            float x = SuitPrint.capeX(cut.across(i / strip * cut.columns + i % cut.columns), down);
            vertices[i * COSTUME_WORDS + 5] = Pixels.pack(costume.cloth(down), 0);
            vertices[i * COSTUME_WORDS + 4] = HeroGeometry.UNMOVED;
            vertices[i * COSTUME_WORDS + 6] = HeroGeometry.printed(x, SuitPrint.capeY(down));
        }
    }

    void wear(Costume costume, Suit suit) {
        int columns = costume.cut().columns;
        for (int i = 0; i < facing.length; i++) {
            vertices[i * COSTUME_WORDS + 5] = Pixels.pack(suit.cloth(costume, Cape.down(i / columns % Cape.ROWS)), 0);
        }
    }

    int[] vertices() {
        return vertices;
    }

    /** The eye is measured from the hero. */
    void follow(Cape cape, Vector3 eye) {
        Vector3[] points = cape.points();
        Vector3[] normals = cape.normals();
        for (int i = 0; i < points.length; i++) {
            facing[i] = normal.set(eye).sub(points[i]).dot(normals[i]);
            normal.set(normals[i]).scl(facing[i] < 0 ? -1 : 1);
            HeroGeometry.place(vertices, i * COSTUME_WORDS, points[i], normal, MathUtils.clamp(facing[i] / 4, -1, 1));
        }
    }
}
