package shadeverse.view.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.view.camera.Camera;

class MapTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final List<Figure> ATLAS = new ArrayList<>();

    static {
        Atlas atlas = new Atlas(REALM);
        while (!atlas.finished()) {
            ATLAS.addAll(atlas.nextLayer());
        }
    }

    @Test
    void whatIsDrawnAsWaterIsWaterAndWhatIsDrawnAsLandIsLand() {
        List<Path2D> outlines = ATLAS.stream().map(MapTest::outline).toList();
        Waypoint probe = new Waypoint();
        int land = 0;
        int wrong = 0;
        int points = 0;
        for (float z = -370; z < 900; z += 29) {
            for (float x = -690; x < 1500; x += 31, points++) {
                int colour = 0;
                for (int i = 0; i < ATLAS.size(); i++) {
                    boolean opaque = ATLAS.get(i).fill >>> 24 >= 0xFE;
                    colour = opaque && outlines.get(i).contains(x, z) ? ATLAS.get(i).fill : colour;
                }
                probe.markOver(REALM, x, z);
                boolean dry = probe.position.y > StreetGrid.SEA_LEVEL;
                boolean drawnWet =
                        (colour >> 16 & 0xFF) <= 0x58 && (colour & 0xFF) > 0x78 && (colour >> 8 & 0xFF) > 0x49;
                land += dry ? 1 : 0;
                wrong += dry == drawnWet ? 1 : 0;
            }
        }
        assertThat(land).isGreaterThan(points / 8);
        assertThat(wrong).as("only at edges, where tall things lean").isLessThan(land / 25);
    }

    @Test
    void aContourEnclosesWhatIsAboveItsLevelAndLeavesHoles() {
        Contours ring = new Contours(Plot.around(0, 0, 100, 100), 2, (x, z) -> -Math.abs(Vector2.len(x, z) - 30));
        Path2D band = outline(ring.above(-5, new Figure(0, 0, 0)));
        for (int degrees = 0; degrees < 360; degrees += 7) {
            for (float radius : new float[] {0, 24.5f, 25.5f, 34.5f, 35.5f}) {
                Vector2 at = new Vector2(radius, 0).rotateDeg(degrees);
                assertThat(band.contains(at.x, at.y)).isEqualTo(radius > 25 && radius < 35);
            }
        }
    }

    @Test
    void fogLiftsRoundTheHeroAndBelongsToOneSave() {
        Progress first = new Progress();
        Fog fog = new Fog(first);
        fog.lift(250, -160);
        assertThat(fog.covers(100, -160)).isFalse();
        assertThat(fog.covers(0, -160)).isTrue();
        Path2D fringe = outline(fog.banks(Atlas.SHEET).get(0));
        assertThat(fringe.contains(130, -160)).isFalse();
        assertThat(fringe.contains(-30, -160)).isTrue();

        fog.belongTo(new Progress());
        assertThat(fog.covers(250, -160)).isTrue();
        fog.belongTo(first);
        assertThat(fog.covers(250, -160)).isFalse();
        int changes = first.changes();
        fog.lift(250, -160);
        fog.keep();
        assertThat(first.changes()).as("known ground is not saved again").isEqualTo(changes);
    }

    @Test
    void savedFogIsOneBitForEach32MetresFromTheNorthWestAndOfAnyLength() {
        Progress progress = new Progress();
        progress.keep("fog", new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 2});
        Fog fog = new Fog(progress);
        assertThat(fog.covers(-671, -351)).isFalse();
        assertThat(fog.covers(-673, -351)).isTrue();
        assertThat(fog.covers(-671, -353)).isTrue();
        for (float z = Atlas.SHEET.minZ(); z < Atlas.SHEET.maxZ(); z += 100) {
            for (float x = Atlas.SHEET.minX(); x < Atlas.SHEET.maxX(); x += 100) {
                fog.lift(x, z);
            }
        }
        assertThat(fog.percentExplored()).isEqualTo(100);
    }

    @Test
    void zoomHoldsThePointUnderTheFingersAndTheSheetCannotBeLost() {
        Viewport view = new Viewport();
        view.resize(900, 400);
        float x = view.worldX(700);
        view.zoom(2, 700, 100);
        assertThat(view.pixelX(x)).isCloseTo(700, within(0.01f));
        view.pan(1e6f, -1e6f);
        view.zoom(1e-6f, 0, 0);
        assertThat(Atlas.SHEET.contains(view.x, view.z)).isTrue();
        assertThat(Atlas.SHEET.depth() * view.scale).isBetween(300f, 400f);
    }

    @Test
    void aWaypointShowsWhereItIsOrAtTheNearestEdgeAndClearsOnArrival() {
        Camera camera = new Camera();
        camera.update(2);
        Waypoint waypoint = new Waypoint();
        waypoint.mark(30, 10, -100);
        waypoint.follow(new Vector3(), camera);
        Vector3 projected = new Vector3(waypoint.position).prj(camera.viewProjection);
        assertThat(waypoint.right).isCloseTo(projected.x, within(1e-4f));
        assertThat(waypoint.up).isCloseTo(projected.y, within(1e-4f));
        assertThat(waypoint.metres).isEqualTo(104);

        waypoint.mark(-30, 80, 100);
        waypoint.follow(new Vector3(), camera);
        assertThat(waypoint.right).isBetween(-1f, -0.1f);
        assertThat(waypoint.up).isBetween(-1f, -0.5f);
        assertThat(waypoint.set).isTrue();
        waypoint.follow(new Vector3(-25, 0, 95), camera);
        assertThat(waypoint.set).isFalse();
    }

    private static Path2D outline(Figure figure) {
        Path2D path = new Path2D.Float();
        figure.trace(new Figure.Pen() {
            @Override
            public void move(float x, float z) {
                path.moveTo(x, z);
            }

            @Override
            public void line(float x, float z) {
                path.lineTo(x, z);
            }

            @Override
            public void close() {
                path.closePath();
            }
        });
        return path;
    }
}
