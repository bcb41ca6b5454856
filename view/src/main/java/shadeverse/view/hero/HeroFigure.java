package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.motion.Animator;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.view.camera.Camera;

/** One hero as he is seen: pose, cape, line and dust. Give it a frame's events, then {@link #update} it. */
public final class HeroFigure {
    /** Cloth lies this far above the floor. */
    private static final float CLOTH_CLEARANCE = 0.04f;

    private final Animator animator = new Animator();
    private final Cape cape = new Cape();
    private final WebLine line = new WebLine();
    private final AnchorGlint glint = new AnchorGlint();
    private final Dust dust = new Dust();
    private final WindStreaks streaks = new WindStreaks();
    private final Vector3 feet = new Vector3();
    private final Vector3 hand = new Vector3();

    /** Takes an event whose source is this hero. */
    public void on(Event event) {
        animator.on(event);
        line.on(event);
        dust.on(event);
    }

    /** Marks the anchor that a press would take now, if there is one. */
    public void aimAt(@Nullable Vector3 anchor) {
        glint.aimAt(anchor);
    }

    /** Shows the hero {@code alpha} of the way from one tick to the next, {@code seconds} after the last frame. */
    public void update(HeroState previous, HeroState current, float alpha, float seconds) {
        feet.set(previous.position).lerp(current.position, alpha);
        animator.update(current, seconds);
        cape.update(skeleton(), current.velocity, animator.wings(), CLOTH_CLEARANCE - current.clearance, seconds);
        skeleton().joint(Bone.FINGERS, current.lineHand, hand).add(feet);
        line.update(current, hand, seconds);
        glint.update(seconds);
        dust.update(seconds);
        streaks.update(current.velocity, seconds);
    }

    /** Where the soles are drawn this frame, for the contact shadow. */
    public Vector3 feet() {
        return feet;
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
    }

    void drawWind(EffectQuads quads, Camera camera, float strength) {
        streaks.draw(quads, camera, strength);
    }
}
