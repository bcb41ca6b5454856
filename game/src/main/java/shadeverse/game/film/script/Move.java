package shadeverse.game.film.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.World;
import shadeverse.view.camera.Camera;
import shadeverse.view.film.Jib;
import shadeverse.view.film.Lens;

/** The camera's part in a scene. Whatever has a first and a last value goes from one to the other at a steady pace. */
public final class Move {
    final Subject subject;

    private final boolean orbits;
    private final Vector3 first = new Vector3();
    private final Vector3 last = new Vector3();
    private final Vector3 now = new Vector3();
    private final Lens opening = new Lens();
    private final Lens closing = new Lens();
    private final Lens lens = new Lens();
    private final Jib jib = new Jib();

    Move(Subject subject, boolean orbits) {
        this.subject = subject;
        this.orbits = orbits;
    }

    /** For a dolly: x, y and z. For an orbit: the bearing from the subject, the pitch and the distance. */
    public Move from(double a, double b, double c) {
        first.set((float) a, (float) b, (float) c);
        return to(a, b, c);
    }

    public Move to(double a, double b, double c) {
        last.set((float) a, (float) b, (float) c);
        return this;
    }

    public Move lens(double millimetres) {
        opening.millimetres = (float) millimetres;
        return zoom(millimetres);
    }

    public Move zoom(double millimetres) {
        closing.millimetres = (float) millimetres;
        return this;
    }

    /** Puts the subject off centre: 1 is the picture's right or top edge. */
    public Move frame(double right, double up) {
        lens.right = (float) right;
        lens.up = (float) up;
        return this;
    }

    public Move roll(double from, double to) {
        opening.roll = (float) from;
        closing.roll = (float) to;
        return this;
    }

    /** Sets the camera for a share of the way through the shot, with the subject at a point. */
    void aim(Camera camera, Vector3 point, float share, World world) {
        now.set(first).lerp(last, share);
        if (orbits) {
            jib.bearing = now.x;
            jib.pitch = now.y;
            jib.distance = now.z;
            jib.hold(camera, point, world);
        } else {
            camera.eye.set(now);
        }
        lens.millimetres = MathUtils.lerp(opening.millimetres, closing.millimetres, share);
        lens.roll = MathUtils.lerp(opening.roll, closing.roll, share);
        lens.aim(camera, point, Film.ASPECT);
    }
}
