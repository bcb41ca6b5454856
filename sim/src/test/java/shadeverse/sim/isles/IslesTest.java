package shadeverse.sim.isles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

class IslesTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Terrain TERRAIN = REALM.terrain();

    @Test
    void theLakeIsSevenAndAHalfMetresDeep() {
        assertThat(depth(JungleLand.LAKE_X, JungleLand.LAKE_Z)).isCloseTo(7.5f, within(0.01f));
    }

    @Test
    void theRiverKeepsItsDepthFromTheLakeToTheSea() {
        for (int x = (int) (JungleLand.LAKE_X - JungleLand.LAKE_RADIUS); x > JungleLand.X - 200; x--) {
            float z = JungleLand.riverZ(x);
            assertThat(depth(x, z)).as("at x = %d", x).isGreaterThan(4.15f);
            if (JungleLand.COAST.inland(x, z) > 0) {
                assertThat(depth(x, z)).as("at x = %d", x).isLessThan(4.25f);
            }
        }
    }

    @Test
    void oneRiverLeavesTheLake() {
        int banks = 0;
        for (int degrees = 0; degrees < 360; degrees++) {
            banks += wetAround(degrees) == wetAround(degrees + 1) ? 0 : 1;
        }
        assertThat(banks).isEqualTo(2);
    }

    @Test
    void eachIslandMeetsTheSeabedAtItsRim() {
        for (HeightPatch land : List.of(REALM.jungle().land(), REALM.farm().land())) {
            for (int i = 0; i < land.columns(); i++) {
                for (int edge : new int[] {0, land.rows() - 1}) {
                    assertThat(land.heightAt(i, edge))
                            .isCloseTo(Terrain.seabed(land.x(i), land.z(edge)), within(0.01f));
                    assertThat(land.heightAt(edge, i))
                            .isCloseTo(Terrain.seabed(land.x(edge), land.z(i)), within(0.01f));
                }
            }
        }
    }

    @Test
    void aChainOfTallCragsNoMoreThanAWebApartLeadsFromTheQuayToTheWaterfall() {
        List<Crag> left = new ArrayList<>(REALM.jungle().crags());
        left.removeIf(crag -> crag.top() < 35);
        List<Crag> reached = new ArrayList<>(left);
        reached.removeIf(crag -> crag.z() - crag.depth() / 2 > StreetGrid.ISLAND.maxZ() + 85);
        for (int i = 0; i < reached.size(); i++) {
            Crag from = reached.get(i);
            left.stream()
                    .filter(crag -> !reached.contains(crag) && crag.outside(from.x(), from.z()) < 70)
                    .forEach(reached::add);
        }
        assertThat(reached).contains(Cliffs.FALL);
    }

    @Test
    void aHeroLandsOnEveryDeckOfTheShip() {
        World world = REALM.world();
        Hit hit = new Hit();
        for (PirateShip.Bay bay : PirateShip.HULL) {
            Vector3 above = new Vector3(PirateShip.X + 1.2f, 12, PirateShip.Z + (bay.fore() + bay.aft()) / 2);
            world.sweep(above, 0.3f, 1.8f, new Vector3(0, -20, 0), Blockers.BODY, hit);
            assertThat(12 - 20 * hit.fraction).isCloseTo(bay.deck(), within(0.05f));
        }
    }

    @Test
    void everyMastTakesAWeb() {
        List<Float> along = new ArrayList<>();
        Vector3 from = new Vector3(PirateShip.X + 30, 0, PirateShip.Z);
        REALM.world().anchors(from, 85, new Vector3(PirateShip.X, 28, PirateShip.Z), 0, (anchor, point, kind) -> {
            if (kind == Solid.Kind.POLE && point.y > 20) {
                along.add(point.z - PirateShip.Z);
            }
        });
        assertThat(PirateShip.MASTS).allMatch(mast -> along.stream().anyMatch(z -> Math.abs(z - mast.z()) < 0.5f));
    }

    @Test
    void nothingOnTheSeabedBreaksTheSurface() {
        assertThat(REALM.seabed().pieces())
                .isNotEmpty()
                .allMatch(piece -> piece.y() + piece.size() < StreetGrid.SEA_LEVEL);
    }

    @Test
    void ventsBubbleInSightOfTheUnderwaterPlace() {
        Place dive = REALM.places().stream()
                .filter(place -> place.name().equals("underwater"))
                .findFirst()
                .orElseThrow();
        assertThat(REALM.seabed().vents()).anyMatch(vent -> vent.dst(dive.x(), dive.y(), dive.z()) < 30);
    }

    private static boolean wetAround(int degrees) {
        float out = JungleLand.LAKE_RADIUS + 15;
        return depth(
                        JungleLand.LAKE_X + out * MathUtils.cosDeg(degrees),
                        JungleLand.LAKE_Z + out * MathUtils.sinDeg(degrees))
                > 0;
    }

    private static float depth(float x, float z) {
        return StreetGrid.SEA_LEVEL - TERRAIN.height(x, z);
    }
}
