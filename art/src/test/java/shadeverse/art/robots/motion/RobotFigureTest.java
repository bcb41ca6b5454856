package shadeverse.art.robots.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Actor;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.robots.model.Coat;
import shadeverse.art.robots.model.Forge;
import shadeverse.art.robots.model.Parts;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.District;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;
import shadeverse.sim.world.Place;

class RobotFigureTest {
    private static final float TICK = 1 / 60f;
    private static final List<RobotKind> KINDS = Actor.CONTENT.roster().kinds();
    private static final List<RobotKind> BIPEDS =
            KINDS.stream().filter(kind -> figure(kind).joints().length > 10).toList();

    private static RobotFigure figure(RobotKind kind) {
        Place origin = new Place("origin", 0, 0, 0, 0, 0);
        Robot robot = new Robot(0, kind, new District("plain", Plot.around(0, 0, 99, 99), origin, List.of()));
        robot.begin(Doing.SURROUND);
        robot.grounded = true;
        robot.aim.set(robot.facing);
        RobotFigure figure = new RobotFigure(robot);
        figure.update(1, TICK);
        return figure;
    }

    private static void play(RobotFigure figure, int ticks) {
        Robot robot = figure.robot;
        for (int i = 0; i < ticks; i++) {
            robot.ticks++;
            robot.before.set(robot.position);
            robot.position.mulAdd(robot.velocity, TICK);
            figure.update(1, TICK);
        }
    }

    /** A trooper that faces north, in the first frame of a blow from there. */
    private static RobotFigure struck(Strike strike) {
        RobotFigure figure = figure(KINDS.get(0));
        Robot robot = figure.robot;
        robot.begin(strike == Strike.SPIKE ? Doing.TUMBLE : Doing.STAGGER);
        robot.plunging = strike == Strike.SPIKE;
        robot.position.y = robot.plunging ? 3 : 0;
        robot.hitAlong.set(0, 0, 1);
        robot.unhitTicks = 0;
        robot.frozenTicks = 4;
        figure.expect(strike);
        figure.update(1, TICK);
        return figure;
    }

    @Test
    void aRobotGivesToEachStrikeInItsOwnWayOnTheFrameOfContact() {
        assertThat(struck(Strike.JAB).joints()[2].up.z).as("head snapped back").isGreaterThan(0.7f);
        assertThat(struck(Strike.CROSS).trunk().right.z).as("twisted").isGreaterThan(0.7f);
        assertThat(struck(Strike.HOOK).trunk().up.x).as("knocked sideways").isLessThan(-0.15f);
        assertThat(struck(Strike.LAUNCHER).trunk().up.z).as("folded").isLessThan(-0.7f);
        assertThat(struck(Strike.SPIKE).joints()[0].up.z).as("flat on its back").isGreaterThan(0.9f);
    }

    @Test
    void aPunchedRobotIsHeldThroughTheHitStopAndRecoilsAfterIt() {
        for (Strike strike : List.of(Strike.JAB, Strike.CROSS)) {
            RobotFigure figure = struck(strike);
            Vector3 waist = figure.trunk().at;
            Vector3 head = figure.joints()[2].at;
            float contact = head.z;
            while (--figure.robot.frozenTicks > 0) {
                figure.update(1, TICK);
                assertThat(waist.z).as("no further from the fist than it stood").isNegative();
            }
            play(figure, 8);
            assertThat(head.z).isGreaterThan(contact + 0.15f);
        }
    }

    @Test
    void aHookKickSpinsARobotOnceRound() {
        RobotFigure figure = struck(Strike.HOOK);
        figure.robot.frozenTicks = 0;
        Vector3 right = figure.joints()[0].right;
        boolean backTurned = false;
        for (int tick = 0; tick < Robots.STAGGER_TICKS; tick++) {
            play(figure, 1);
            backTurned |= right.x < -0.8f;
        }
        assertThat(backTurned).isTrue();
        assertThat(right.x).isGreaterThan(0.9f);
    }

    @Test
    void theCaptainFlingsUpHisFistsAsHeShedsHisArmour() {
        RobotFigure captain =
                figure(BIPEDS.stream().filter(RobotKind::isBoss).findFirst().orElseThrow());
        Vector3 fist = captain.joints()[Biped.HANDS].at;
        Vector3 head = captain.joints()[2].at;
        captain.robot.phase++;
        play(captain, 20);
        assertThat(fist.y).isGreaterThan(head.y);
        play(captain, 80);
        assertThat(fist.y).isLessThan(head.y - 1);
    }

    /** Where the vertices of one role are in the world. */
    private static List<Vector3> points(RobotFigure figure, Coat.Role role) {
        List<Mesh> meshes = Parts.of(figure.robot.kind.body(), Forge.NEAR).meshes;
        List<Vector3> points = new ArrayList<>();
        for (int part = 0; part < meshes.size(); part++) {
            Joint joint = figure.joints()[part];
            for (Vertex v : meshes.get(part).vertices()) {
                if (Coat.roleOf(v.rgb) == role && joint.size > 0.01f) {
                    Vector3 local = v.position.cpy().scl(joint.size);
                    points.add(joint.shift(joint.at.cpy(), local.x, local.y, local.z));
                }
            }
        }
        return points;
    }

    @Test
    void everyBodyHasAPartForEachJointAndAFarModelOfUnderSevenTenthsTheTriangles() {
        for (RobotKind kind : KINDS) {
            Parts near = Parts.of(kind.body(), Forge.NEAR);
            Parts far = Parts.of(kind.body(), Forge.FAR);
            assertThat(near.meshes)
                    .hasSameSizeAs(figure(kind).joints())
                    .hasSameSizeAs(far.meshes)
                    .hasSizeLessThanOrEqualTo(Wreck.MOST_PIECES);
            int triangles = near.welded().meshes.get(0).triangleCount();
            assertThat(triangles).as(kind.name()).isLessThan(kind.isBoss() ? 3000 : 1500);
            assertThat(far.welded().meshes.get(0).triangleCount())
                    .as(kind.name())
                    .isLessThan(triangles * 7 / 10);
        }
    }

    @Test
    void aRobotStandsOnTheGroundAndIsAsTallAsTheRulesSay() {
        for (RobotKind kind : BIPEDS) {
            BoundingBox box = new BoundingBox().set(points(figure(kind), Coat.Role.METAL));
            assertThat(box.min.y).as(kind.name()).isCloseTo(0, within(0.02f));
            assertThat(box.max.y).as(kind.name()).isCloseTo(kind.height(), within(0.1f * kind.height()));
        }
    }

    @Test
    void aFootOnTheGroundStaysPutWhicheverWayItsRobotWalks() {
        for (RobotKind kind : BIPEDS) {
            for (int degrees = 0; degrees < 360; degrees += 45) {
                RobotFigure figure = figure(kind);
                Joint foot = figure.joints()[Biped.FEET];
                float ankle = foot.at.y;
                figure.robot
                        .velocity
                        .set(0, 0, -kind.speed() * (degrees == 0 ? 1 : 0.45f))
                        .rotate(Vector3.Y, degrees);
                play(figure, 90);
                int planted = 0;
                int down = 0;
                for (int i = 0; i < 300; i++) {
                    Vector3 before = foot.at.cpy();
                    play(figure, 1);
                    down += foot.at.y < ankle + 0.002f ? 1 : 0;
                    planted += foot.at.dst(before) < 0.002f ? 1 : 0;
                }
                assertThat(planted)
                        .as("%s at %d degrees", kind.name(), degrees)
                        .isBetween(80, 190)
                        .isGreaterThan(down * 4 / 5);
            }
        }
    }

    @Test
    void boltsAndBeamsStartAtAGlowingWeapon() {
        for (RobotKind kind : KINDS) {
            for (int phase = 0; phase < kind.phases().size(); phase++) {
                for (Attack attack : kind.phases().get(phase).attacks()) {
                    if (attack.style() == Attack.Style.BOLTS || attack.style() == Attack.Style.BEAM) {
                        RobotFigure figure = figure(kind);
                        figure.robot.phase = phase;
                        figure.robot.attack = attack;
                        figure.robot.begin(Doing.ATTACK);
                        play(figure, attack.windUp() - 1);
                        Vector3 muzzle =
                                figure.twinGunned() ? figure.gun(1, new Vector3()) : figure.robot.muzzle(new Vector3());
                        Vector3 nearest = points(figure, Coat.Role.WEAPON).stream()
                                .min((a, b) -> Float.compare(a.dst(muzzle), b.dst(muzzle)))
                                .orElseThrow();
                        assertThat(nearest.dst(muzzle))
                                .as("%s, %s", kind.name(), attack.name())
                                .isLessThan(0.2f);
                        assertThat(figure.charge()).isGreaterThan(0.8f);
                    }
                }
            }
        }
    }

    @Test
    void aPunchIsDrawnBackUntilItsWindUpEndsAndIsOutWhenItLands() {
        RobotFigure figure = figure(KINDS.get(0));
        Attack punch = figure.robot.currentPhase().attacks().get(0);
        Joint fist = figure.joints()[Biped.HANDS + Posture.RIGHT];
        figure.robot.attack = punch;
        figure.robot.begin(Doing.ATTACK);
        play(figure, punch.windUp() - 5);
        assertThat(fist.at.z).as("behind the body").isGreaterThan(0.4f);
        play(figure, 5 + punch.active() / 2);
        assertThat(fist.at.z).as("ahead of it").isLessThan(-0.9f);
    }

    @Test
    void noPartJumpsWhenARobotTurnsFromAnyDoingToAnyOther() {
        for (RobotKind kind : KINDS) {
            for (Doing from : Doing.values()) {
                for (Doing to : Doing.values()) {
                    RobotFigure figure = figure(kind);
                    figure.robot.attack = kind.phases().get(0).attacks().get(0);
                    figure.robot.begin(from);
                    play(figure, 50);
                    Vector3[] before = new Vector3[figure.joints().length];
                    for (int i = 0; i < before.length; i++) {
                        before[i] = figure.joints()[i].at.cpy();
                    }
                    figure.robot.begin(to);
                    figure.update(1, TICK / 8);
                    for (int i = 0; i < before.length; i++) {
                        assertThat(figure.joints()[i].at.dst(before[i]))
                                .as("%s, %s to %s, part %d", kind.name(), from, to, i)
                                .isLessThan(0.03f * (kind.height() + kind.radius()));
                    }
                }
            }
        }
    }

    @Test
    void theCaptainWearsArmourThenCoilsThenNeither() {
        RobotFigure captain =
                figure(BIPEDS.stream().filter(RobotKind::isBoss).findFirst().orElseThrow());
        for (int phase = 0; phase < 3; phase++) {
            captain.robot.phase = phase;
            play(captain, 60);
            assertThat(points(captain, Coat.Role.ARMOUR).isEmpty()).isEqualTo(phase != 0);
            assertThat(points(captain, Coat.Role.COIL).isEmpty()).isEqualTo(phase != 1);
        }
    }

    @Test
    void partsThatWereShrunkInTheDistanceAreWholeInTheNextPose() {
        for (RobotKind kind : KINDS) {
            RobotFigure figure = figure(kind);
            List<Float> sizes =
                    Arrays.stream(figure.joints()).map(joint -> joint.size).toList();
            Arrays.stream(figure.joints()).forEach(joint -> joint.size = 0);
            play(figure, 1);
            assertThat(figure.joints()).extracting(joint -> joint.size).isEqualTo(sizes);
        }
    }

    @Test
    void aJointsQuaternionTurnsAsItsAxesDo() {
        Random random = new Random(1);
        float[] words = new float[Joint.WORDS];
        for (int i = 0; i < 500; i++) {
            Joint joint = new Joint()
                    .yaw(random.nextInt(360))
                    .pitch(random.nextInt(360))
                    .roll(random.nextInt(360));
            joint.write(words, 0);
            Vector3 turned = new Vector3(1, 2, 3).mul(new Quaternion(words[0], words[1], words[2], words[3]));
            assertThat(turned.dst(joint.shift(new Vector3(), 1, 2, 3))).isLessThan(0.002f);
        }
    }

    @Test
    void aThrownBoardBouncesFallsFlatOnTheFloorAndIsGone() {
        Wreck wreck = new Wreck();
        BoundingBox board = new BoundingBox(new Vector3(-0.4f, -0.4f, -0.02f), new Vector3(0.4f, 0.4f, 0.02f));
        for (int round = 0; round < 20; round++) {
            wreck.begin(5);
            wreck.fling(0, new Joint().stand(0, 6, 0, 0), board, new Vector3(-1, 6, 0), 6);
            Joint piece = wreck.joints[0];
            while (wreck.age() < 2.4f) {
                wreck.step(TICK);
                assertThat(piece.at.y).isGreaterThan(5);
            }
            assertThat(piece.at.x).isGreaterThan(0.5f);
            assertThat(piece.at.y).isLessThan(5.05f);
            while (!wreck.over()) {
                wreck.step(TICK);
            }
            assertThat(piece.size).isZero();
        }
    }
}
