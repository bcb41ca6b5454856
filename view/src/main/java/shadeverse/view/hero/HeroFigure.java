package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.motion.Animator;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.World;
import shadeverse.view.camera.Camera;

/** One hero as he is seen: pose, cape, line and dust. Give it a frame's events, then {@link #update} it. */
public final class HeroFigure {
    /** Water mirrors a hero as this many spheres: head, chest and legs. */
    public static final int SPHERES = 3;

    public static final int CHEST = 1;

    private static final Bone[] SPHERE_BONES = {Bone.HEAD, Bone.CHEST, Bone.SHIN};
    private static final float[] SPHERE_RADII = {0.2f, 0.4f, 0.36f};

    /** Cloth lies this far above the floor. */
    private static final float CLOTH_CLEARANCE = 0.04f;

    /** What it wears, if that is not left to the viewer's save. */
    public @Nullable Suit suit;

    private final Costume costume;
    private final Animator animator;
    private final Cape cape;
    private final StrikeTrail trail = new StrikeTrail();
    private final Vector3 underfoot = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 sight = new Vector3(0, 0, -1);
    private final WebLine line = new WebLine();
    private final AnchorGlint glint = new AnchorGlint();
    private final Dust dust = new Dust();
    private final WindStreaks streaks = new WindStreaks();
    private final Vector3 feet = new Vector3();
    private final Vector3 hand = new Vector3();
    private boolean landing;
    private boolean landed;
    private final Vector3 velocity = new Vector3();
    private final Vector3 sphere = new Vector3();
    private @Nullable Event splash;
    private boolean dry = true;

    private float overGround;

    /** Seconds since the last pose, and how many may pass before the next. */
    private float unposed;

    private float wait;
    private boolean posed;

    public HeroFigure(Costume costume, CombatTuning tuning) {
        this.costume = costume;
        animator = new Animator(costume, tuning);
        cape = new Cape(costume.cut());
    }

    /** Takes an event whose source is this hero. */
    public void on(Event event) {
        animator.on(event);
        line.on(event);
        if (dry) {
            dust.on(event);
        }
        if (event.kind() == Event.Kind.SPLASH || event.kind() == Event.Kind.BREACH) {
            splash = event;
        }
        landing |= event.kind() == Event.Kind.LAND || event.kind() == Event.Kind.HARD_LAND;
    }

    /** Marks the anchor that a press would take now, if there is one. */
    public void aimAt(@Nullable Vector3 anchor) {
        glint.aimAt(anchor);
    }

    /** Lets him find a perch or a drop where he has stopped. Without it he stands as on open ground. */
    public void survey(World world, HeroState hero) {
        animator.survey(world, hero);
    }

    /** Lets him kneel to a partner who is down. */
    public void watch(HeroState hero, HeroState partner) {
        animator.watch(hero, partner);
    }

    /** Shows the hero {@code alpha} of the way from one tick to the next, {@code seconds} after the last frame. */
    public void update(HeroState previous, HeroState current, float alpha, float seconds) {
        landed = landing;
        landing = false;
        feet.set(previous.position).lerp(current.position, alpha);
        velocity.set(current.velocity);
        dry = current.depth == 0;
        overGround = current.overWater || !dry ? Float.POSITIVE_INFINITY : current.clearance;
        unposed += seconds;
        posed = unposed >= wait;
        if (posed) {
            pose(previous, current, alpha);
        }
        line.update(current, hand(current.lineHand, hand), seconds);
        glint.update(seconds);
        dust.update(seconds);
        streaks.update(current.velocity, seconds);
    }

    private void pose(HeroState previous, HeroState current, float alpha) {
        animator.update(previous, current, alpha, unposed);
        float seconds = animator.frozen() ? 0 : unposed;
        unposed = 0;
        cape.soak(current.stance == Stance.SWIM, current.depth);
        float floor = current.overWater ? -HeroState.HEIGHT : CLOTH_CLEARANCE - current.clearance;
        cape.fling(animator.clothFling(sight, scratch));
        cape.update(skeleton(), current.velocity, animator.capeAside(), animator.wings(), floor, seconds);
        trail.update(animator.sweeping(), animator.strikingLimb(scratch), current.velocity, seconds);
        if (current.fight.landed) {
            // A blow that lands has an arc of its own.
            trail.clear();
        }
    }

    public Costume costume() {
        return costume;
    }

    /** Where the knuckles of the left (-1) or right (1) hand are in the world. */
    public Vector3 hand(int side, Vector3 out) {
        return skeleton().joint(Bone.FINGERS, side, out).add(feet);
    }

    /** Metres down to dry ground, which are infinite over water. */
    public float overGround() {
        return overGround;
    }

    /** Where the soles are this frame, as the rules have it. */
    public Vector3 feet() {
        return feet;
    }

    /** How high his head is above his feet. */
    public float stature() {
        return skeleton().joint(Bone.HEAD, 1, sphere).y;
    }

    /** The point under the hips and level with the soles, for the contact shadow. */
    public Vector3 underfoot() {
        return skeleton().joint(Bone.PELVIS, 0, underfoot).scl(1, 0, 1).add(feet);
    }

    public Vector3 velocity() {
        return velocity;
    }

    /** The centre of one of the spheres, in a vector that the next call reuses. */
    public Vector3 sphere(int index) {
        return skeleton().joint(SPHERE_BONES[index], 1, sphere).add(feet);
    }

    public static float sphereRadius(int index) {
        return SPHERE_RADII[index];
    }

    /** The last time that the hero broke the surface, if that has not been taken already. */
    public @Nullable Event takeSplash() {
        Event taken = splash;
        splash = null;
        return taken;
    }

    /** Whether he came down to the ground in this frame. */
    public boolean justLanded() {
        return landed;
    }

    /** Goes up by one as each foot lands in a run, and as each swimming stroke begins. */
    public int footfalls() {
        return animator.footfalls();
    }

    /** A fight keeps the cloth out of this eye's way. */
    void seenFrom(Vector3 eye) {
        sight.set(feet).sub(eye);
    }

    /** Lets each pose stand for this long. The figure still travels on every frame. */
    void poseEvery(float seconds) {
        wait = seconds;
    }

    boolean justPosed() {
        return posed;
    }

    Skeleton skeleton() {
        return animator.skeleton();
    }

    Cape cape() {
        return cape;
    }

    void drawEffects(EffectQuads quads) {
        glint.draw(quads);
        dust.draw(quads);
        line.draw(quads);
        trail.draw(quads, feet);
    }

    void drawWind(EffectQuads quads, Camera camera, float strength) {
        streaks.draw(quads, camera, strength);
    }
}
