package shadeverse.view.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Detail;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

class HeroFigureTest {
    private static final Vector3 ANCHOR = new Vector3(0, 30, -30);

    private final HeroFigure figure = Figures.of(Costume.SHADOW);
    private final HeroState hero = new HeroState();
    private final EffectQuads quads = new EffectQuads();

    @Test
    void aTautLineRunsStraightFromTheHandToASplatOnTheAnchor() {
        attach(0);
        play(60);
        Vector3 hand = figure.skeleton().joint(Bone.FINGERS, hero.lineHand, new Vector3());
        assertThat(quad(0).dst(hand)).isLessThan(0.001f);
        assertThat(quad(quads.count() - 1)).isEqualTo(ANCHOR);
        assertThat(dip()).isLessThan(0.01f);
    }

    @Test
    void aSlackLineSags() {
        attach(1);
        play(60);
        assertThat(dip()).isGreaterThan(1);
    }

    @Test
    void aReleasedLineIsGoneInASixthOfASecond() {
        attach(0);
        play(60);
        hero.webbed = false;
        hero.stance = Stance.AIR;
        play(3);
        assertThat(quads.count()).isPositive();
        play(7);
        assertThat(quads.count()).isZero();
    }

    @Test
    void aMissShootsOutAndIsGone() {
        figure.on(event(Event.Kind.WEB_MISS));
        play(5);
        float early = quad(quads.count() - 1).len();
        play(10);
        assertThat(quad(quads.count() - 1).len()).isGreaterThan(2 * early);
        play(60);
        assertThat(quads.count()).isZero();
    }

    @Test
    void theOutlineRunsEdgeOnToTheEyeFromHoodToSolesAndRoundTheCape() {
        play(60);
        Contour contour = new Contour(Costume.SHADOW.body(Detail.HULL), Costume.SHADOW.cut());
        Vector3 eye = new Vector3(1, 2, 4);
        CapeSurface surface = new CapeSurface(Costume.SHADOW);
        surface.follow(figure.cape(), eye);
        assertThat(contour.traceBody(figure.skeleton(), eye, 0.1f)).isTrue();
        contour.traceCloth(figure.cape(), surface.facing, eye);
        BoundingBox box = new BoundingBox().inf();
        for (Ribbons ribbons : List.of(contour.body, contour.cloth)) {
            assertThat(ribbons.length).isBetween(40 * Ribbons.WORDS_PER_POINT, ribbons.words.length * 3 / 4);
            int[] words = ribbons.words;
            int askew = 0;
            for (int at = 0; at < ribbons.length; at += Ribbons.WORDS_PER_POINT) {
                Vector3 rest = new Vector3(
                        Float.intBitsToFloat(words[at]),
                        Float.intBitsToFloat(words[at + 1]),
                        Float.intBitsToFloat(words[at + 2]));
                int packed = words[at + 3];
                Vector3 out = new Vector3((byte) packed, (byte) (packed >> 8), (byte) (packed >> 16)).nor();
                Vector3 point = posed(rest, words[at + 4]);
                Vector3 normal = posed(out.add(rest), words[at + 4]).sub(point).nor();
                box.ext(point);
                askew += Math.abs(eye.cpy().sub(point).nor().dot(normal)) > 0.1f ? 1 : 0;
            }
            assertThat(askew).isLessThan(ribbons.length / Ribbons.WORDS_PER_POINT / 20);
        }
        assertThat(box.max.x).isCloseTo(figure.cape().points()[figure.cape().points().length - 1].x, within(0.05f));
        assertThat(box.min.y).isBetween(-0.05f, 0.05f);
        assertThat(box.max.y).isBetween(1.75f, 1.9f);
        play(1);
        assertThat(contour.traceBody(figure.skeleton(), eye, 0.1f))
                .as("traced again for a breath")
                .isFalse();
    }

    /** What skin.glsl does. */
    private Vector3 posed(Vector3 rest, int bones) {
        return bones == HeroGeometry.UNMOVED
                ? rest
                : carried(rest, bones & 0xFF).lerp(carried(rest, bones >> 8 & 0xFF), (bones >> 16) / 255f);
    }

    private Vector3 carried(Vector3 rest, int bone) {
        float[] m = figure.skeleton().matrices();
        float[] rows = new float[3];
        for (int row = 0; row < 3; row++) {
            int at = bone * Skeleton.FLOATS_PER_BONE + 4 * row;
            rows[row] = rest.dot(m[at], m[at + 1], m[at + 2]) + m[at + 3];
        }
        return new Vector3(rows);
    }

    @Test
    void footfallsAreCountedInARunAndNotInAStand() {
        hero.stance = Stance.GROUND;
        play(60);
        assertThat(figure.footfalls()).isZero();
        hero.velocity.set(0, 0, -22);
        play(120);
        assertThat(figure.footfalls()).isBetween(9, 11);
    }

    @Test
    void aFrameAllocatesNothingInAnyStance() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Stance[] stances = Stance.values();
        long allocated = 0;
        // The first round loads classes.
        for (int round = 0; round < 2; round++) {
            attach(0);
            figure.on(event(Event.Kind.HARD_LAND));
            hero.velocity.set(3, 10, -20);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Stance stance : stances) {
                hero.stance = stance;
                play(10);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).as("bytes in 80 frames").isLessThan(16 * 10);
    }

    @Test
    void aKickLeavesAnArcThatEndsAtTheFootAndFades() {
        hero.stance = Stance.ATTACK;
        hero.fight.strike = Strike.HOOK;
        while (hero.fight.strikeTicks++ < 13) {
            play(1);
        }
        assertThat(quads.count()).isGreaterThan(9);
        assertThat(quad(0).dst(figure.skeleton().joint(Bone.FOOT, Bone.RIGHT, new Vector3())))
                .isLessThan(0.05f);
        hero.stance = Stance.GROUND;
        play(12);
        assertThat(quads.count()).isZero();
    }

    @Test
    void aSeldomPosedFigureStillTravelsOnEveryFrame() {
        figure.poseEvery(0.09f);
        int poses = 0;
        for (int frame = 0; frame < 60; frame++) {
            hero.position.x++;
            play(1);
            poses += figure.justPosed() ? 1 : 0;
            assertThat(figure.feet()).isEqualTo(hero.position);
        }
        assertThat(poses).isEqualTo(10);
    }

    private void attach(float slack) {
        hero.stance = Stance.SWING;
        hero.webbed = true;
        hero.lineTaut = slack == 0;
        hero.lineLength = ANCHOR.len() + slack;
        hero.pivot.set(hero.anchorPoint.set(ANCHOR));
        figure.on(event(Event.Kind.WEB_ATTACH));
    }

    private static Event event(Event.Kind kind) {
        return new Event(kind, 0, 0, ANCHOR.x, ANCHOR.y, ANCHOR.z, 0);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            figure.update(hero, hero, 1, 1 / 60f);
            quads.clear();
            figure.drawEffects(quads);
        }
    }

    private Vector3 quad(int number) {
        int at = number * EffectQuads.FLOATS_PER_QUAD;
        return new Vector3(quads.vertices()[at], quads.vertices()[at + 1], quads.vertices()[at + 2]);
    }

    /** How far the line's middle is from the straight way to the anchor. */
    private float dip() {
        return quad(quads.count() / 2)
                .sub(quad(0))
                .crs(ANCHOR.cpy().sub(quad(0)).nor())
                .len();
    }
}
