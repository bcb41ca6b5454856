package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Noise;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.world.Solid;

/**
 * What moves on the islands, as one mesh for a shader to animate: the falls with their foam and mist, the lighthouse's
 * beams, the fireflies and the windmill's sails. It is blended, so it is listed from the back to the front.
 */
public final class IsleEffects {
    /** A vertex is a point and its kind; where it lies in its soft outline; two free numbers; and two more. */
    public static final int FLOATS_PER_VERTEX = 10;

    /** These are numbered as in isle-effects.glsl. */
    private static final int WATER = 0;

    private static final int MIST = 1;
    private static final int BEAM = 2;
    private static final int FLARE = 3;
    private static final int FIREFLY = 4;
    private static final int SAIL = 5;

    private static final float GRAVITY = 9.8f;
    private static final float LEAP = 3.3f;
    private static final float BEAM_LENGTH = 210;

    public final FloatArray vertices = new FloatArray();
    public final IntArray indices = new IntArray();

    /** Boxes that hold everything, for culling. */
    public final List<Solid> extents = new ArrayList<>();

    private interface Point {
        void add(int column, int row);
    }

    public IsleEffects() {
        sails();
        fall(Cliffs.SPRING, Cliffs.FALL.top(), 3.6f, 14);
        fall(Cliffs.FALL, StreetGrid.SEA_LEVEL, 5.6f, 18);
        beams();
        fireflies(Cliffs.LEDGE, 50, 34);
        fireflies(Cliffs.PERCH, 14, 5);
    }

    /** A stream that runs west over the top of a crag, leaps from its brink, and lands at a level below. */
    private void fall(Crag crag, float landing, float halfWidth, float stream) {
        float brink = crag.x() - crag.width() / 2 - 0.4f;
        float top = crag.top() + 0.25f;
        float seconds = (float) Math.sqrt(2 * (top - landing) / GRAVITY);
        float foot = brink - LEAP * seconds;
        grid(2, 2, (column, row) -> {
            float across = 2f * column - 1;
            put(brink + stream * (1 - row), top, crag.z() + across * halfWidth, WATER);
            vertices.add(across, 0, across * halfWidth * 0.6f, (row - 1) * stream / 2);
            vertices.add(1, 0.2f * row);
        });
        grid(17, 2, (column, row) -> {
            float out = row * 3.1f * halfWidth;
            float angle = 60 + column * 15;
            put(
                    foot + 2 + out * MathUtils.cosDeg(angle),
                    landing + 0.3f,
                    crag.z() + out * MathUtils.sinDeg(angle),
                    WATER);
            vertices.add(0, row, 0.75f * column * halfWidth / 2.5f, out);
            vertices.add(0.95f, 1);
        });
        // Two bowed curtains, so that it has body from the side. The pattern rides with the water, and so stretches.
        for (int curtain = 0; curtain < 2; curtain++) {
            int layer = curtain;
            grid(5, 9, (column, row) -> {
                float across = column / 2f - 1;
                float share = row / 8f;
                float time = share * seconds;
                float leap = LEAP * time * (0.7f + 0.3f * layer) * (1.15f - 0.6f * across * across);
                float wide = halfWidth * (1 + (0.55f - 0.4f * layer) * share);
                put(brink - leap, top - GRAVITY * time * time / 2, crag.z() + across * wide, WATER);
                vertices.add(
                        across,
                        0.62f * layer,
                        across * halfWidth * (0.85f + 0.45f * layer) + 20 * layer,
                        time * (3 + layer));
                vertices.add(0.95f, Math.min(1, 0.2f + 0.55f * share + 0.4f * layer));
            });
        }
        int puffs = Math.round(1.6f * halfWidth);
        for (int puff = 0; puff < puffs; puff++) {
            float aside = (2f * (puff * 5 % puffs) / (puffs - 1) - 1) * halfWidth;
            float phase = (float) puff / puffs;
            grid(2, 2, (column, row) -> {
                put(foot - 1, landing, crag.z() + aside, MIST);
                vertices.add(2f * column - 1, 2f * row - 1, phase, aside);
                vertices.add(1, 1.35f * halfWidth);
            });
        }
        extents.add(Solid.standing(Solid.Kind.PROP, brink, landing, crag.z(), 50, top - landing + 1, 40));
    }

    /** They wander over a rock and the ground to the east of it, most of them near the rock. */
    private void fireflies(Crag rock, int count, float spread) {
        for (int fly = 0; fly < count; fly++) {
            float share = (fly + 0.5f) / count;
            Vector2 at = new Vector2(1.5f + spread * share * share, 0).rotateDeg(fly * 137.5f % 170 - 100);
            float y = rock.top() + (0.4f + 0.15f * at.len()) * 2 * Noise.hash(fly, 5);
            grid(2, 2, (column, row) -> {
                put(rock.x() + at.x, y, rock.z() + at.y, FIREFLY);
                vertices.add(2f * column - 1, 2f * row - 1, share * 37, 0);
                vertices.add(1, 0.05f);
            });
        }
    }

    private void beams() {
        Crag rock = Cliffs.HEADLAND;
        for (int beam = 0; beam < 2; beam++) {
            float way = 2f * beam - 1;
            grid(3, 7, (column, row) -> {
                float share = row * row / 36f;
                put(rock.x(), Lighthouse.LAMP_Y, rock.z(), BEAM);
                vertices.add(column - 1f, 0, way, share * BEAM_LENGTH);
                vertices.add((1 - share) * (1 - share) / (1 + 3 * share), 1.5f + 17 * share);
            });
        }
        grid(2, 2, (column, row) -> {
            put(rock.x(), Lighthouse.LAMP_Y, rock.z(), FLARE);
            vertices.add(2f * column - 1, 2f * row - 1, 0, 0);
            vertices.add(1, 6);
        });
        extents.add(Solid.standing(
                Solid.Kind.PROP, rock.x(), Lighthouse.LAMP_Y - 15, rock.z(), 2 * BEAM_LENGTH, 30, 2 * BEAM_LENGTH));
    }

    private void sails() {
        for (int arm = 0; arm < 4; arm++) {
            slat(arm, 3, 13, 0.2f, 2.9f, 1);
            for (int bar = 0; bar < 8; bar++) {
                slat(arm, 3 + bar * 1.42f, 3.14f + bar * 1.42f, -0.6f, 3, 0);
            }
            slat(arm, 3, 13, 2.85f, 3, 0);
            slat(arm, 0, 13.4f, -0.22f, 0.22f, 0);
        }
        extents.add(Solid.standing(Solid.Kind.PROP, Barns.HUB.x, Barns.HUB.y - 14, Barns.HUB.z, 1, 28, 28));
    }

    /** A rectangle on one arm of the mill, of timber (0) or of cloth (1). */
    private void slat(int arm, float inner, float outer, float left, float right, float cloth) {
        grid(2, 2, (column, row) -> {
            Vector2 at = new Vector2(column == 0 ? left : right, row == 0 ? inner : outer).rotateDeg(90f * arm);
            put(Barns.HUB.x, Barns.HUB.y, Barns.HUB.z, SAIL);
            vertices.add(0, 0, at.x, at.y);
            vertices.add(1, cloth);
        });
    }

    private void put(float x, float y, float z, int kind) {
        vertices.add(x, y, z, kind);
    }

    private void grid(int columns, int rows, Point point) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int here = vertices.size / FLOATS_PER_VERTEX;
                point.add(column, row);
                if (row > 0 && column > 0) {
                    indices.add(here - columns - 1, here - columns, here);
                    indices.add(here - columns - 1, here, here - 1);
                }
            }
        }
    }
}
