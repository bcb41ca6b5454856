package shadeverse.sim.city.park;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.sim.city.StreetGrid.KERB_HEIGHT;
import static shadeverse.sim.city.StreetGrid.SEA_LEVEL;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.city.City;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.props.ParkPath;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

class LakeTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);

    @Test
    void theLakeIsRoundAndItsBowlRisesAllTheWayToTheLawn() {
        for (int degrees = 0; degrees < 360; degrees += 5) {
            Vector2 way = new Vector2(1, 0).rotateDeg(degrees);
            assertThat(ground(way, Lake.RADIUS)).isCloseTo(SEA_LEVEL, within(0.03f));
            assertThat(ground(way, 0)).isEqualTo(SEA_LEVEL - Lake.DEPTH);
            assertThat(ground(way, Lake.rim(way.x))).isCloseTo(KERB_HEIGHT, within(0.03f));
            for (int out = 1; out < Lake.rim(way.x); out++) {
                assertThat(ground(way, out) - ground(way, out - 1)).isBetween(-0.01f, 0.5f);
            }
        }
    }

    private static float ground(Vector2 way, float out) {
        return REALM.terrain().height(way.x * out, way.y * out);
    }

    @Test
    void noBoxOfTheCityCoversTheBowl() {
        assertThat(REALM.city().solids())
                .filteredOn(solid -> solid.kind() == Solid.Kind.GROUND)
                .noneMatch(solid -> Plot.under(solid).overlaps(Lake.HOLE));
    }

    @Test
    void sandRingsTheLakeAndWidensToABeachWithAWetBand() {
        for (int degrees = 0; degrees < 360; degrees += 5) {
            Vector2 way = new Vector2(1, 0).rotateDeg(degrees);
            assertThat(Lake.wetEdge(way.x, way.y)).isBetween(Lake.RADIUS + 1, Lake.sandEdge(way.x, way.y) - 1);
            assertThat(Lake.sandEdge(way.x, way.y)).isLessThan(Lake.rim(way.x) - 0.5f);
        }
        assertThat(Lake.sandEdge(1, 0) - Lake.RADIUS).isGreaterThan(3 * (Lake.sandEdge(-1, 0) - Lake.RADIUS));
    }

    @ParameterizedTest
    @ValueSource(longs = {City.SEED, 1, 2})
    void eighteenCherriesStandOnGrassNinePalmsOnSandAndLiliesFloat(long seed) {
        List<Prop> props = City.generate(seed).props();

        assertThat(ofKind(props, PropKind.CHERRY)).hasSize(18).allSatisfy(tree -> {
            assertThat(Lake.beyondSand(tree.x(), tree.z())).isPositive();
            assertThat(beyondPaths(tree.x(), tree.z())).isGreaterThan(0.5f);
        });
        assertThat(ofKind(props, PropKind.PALM)).hasSize(9).allSatisfy(tree -> {
            assertThat(Lake.beyondSand(tree.x(), tree.z())).isNegative();
            assertThat(tree.y()).isGreaterThan(SEA_LEVEL).isEqualTo(Lake.height(tree.x(), tree.z()));
        });
        assertThat(ofKind(props, PropKind.LILIES)).hasSizeGreaterThan(10).allMatch(raft -> raft.y() == SEA_LEVEL);
        for (PropKind kind : List.of(PropKind.OAK, PropKind.PINE, PropKind.SPRUCE)) {
            assertThat(ofKind(props, kind)).as(kind.name()).hasSizeGreaterThan(7);
        }
    }

    private static List<Prop> ofKind(List<Prop> props, PropKind kind) {
        return props.stream().filter(prop -> prop.kind() == kind).toList();
    }

    @Test
    void bothRampsOfTheFootbridgeEndOnTheTrailAndLevelWithIt() {
        for (float z : new float[] {Footbridge.PLOT.minZ(), Footbridge.PLOT.maxZ()}) {
            assertThat(Footbridge.deck(z)).isEqualTo(KERB_HEIGHT);
            assertThat(beyondPaths(Footbridge.PLOT.minX(), z)).isNegative();
            assertThat(beyondPaths(Footbridge.PLOT.maxX(), z)).isNegative();
        }
    }

    private static float beyondPaths(float x, float z) {
        return ParkPath.all().stream()
                .map(path -> path.beyondEdge(new Vector2(x, z)))
                .reduce(Math::min)
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"park", "lake", "beach"})
    void noBuildingKeepsTheSunAtHalfPastFiveOffAPlace(String name) {
        Place place = REALM.places().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        Vector3 sun = new Vector3(-1, 0, 0).rotate(Vector3.Z, -13).rotate(Vector3.Y, 3.4f);
        Ray ray = new Ray(new Vector3(place.x(), place.y() + 1, place.z()), sun);

        assertThat(REALM.solids())
                .filteredOn(solid -> solid.kind() == Solid.Kind.BUILDING)
                .noneMatch(solid -> Intersector.intersectRayBoundsFast(
                        ray,
                        new BoundingBox(
                                new Vector3(solid.minX(), solid.minY(), solid.minZ()),
                                new Vector3(solid.maxX(), solid.maxY(), solid.maxZ()))));
    }
}
