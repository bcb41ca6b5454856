package shadeverse.game.suits;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.game.Stage;
import shadeverse.game.play.Session;
import shadeverse.view.Shot;
import shadeverse.view.film.Jib;
import shadeverse.view.film.Lens;

/** Shows a hero from the front, where he stands in the paused game, in the clear beside a menu. */
public final class Portrait {
    /** Enough for the picture to settle, after which the GPU rests. */
    private static final int FRAMES_FOR_A_CHANGE = 4;

    private static final float CHEST_HEIGHT = 1;
    private static final float DISTANCE = 3;

    /** From straight ahead of the hero, best first. */
    private static final float[] BEARINGS = {-20, 20, -60, 60, -110, 110, 180};

    private final Stage stage;
    private final Session session;
    private final Shot shot;
    private final Jib jib = new Jib();
    private final Lens lens = new Lens();
    private final Vector3 subject = new Vector3();
    private int framesToDraw;

    public Portrait(Stage stage, Session session, Shot shot) {
        this.stage = stage;
        this.session = session;
        this.shot = shot;
    }

    public void frame() {
        if (framesToDraw == 0) {
            stage.keepShowing(shot);
            return;
        }
        framesToDraw--;
        shot.staged = true;
        jib.hold(shot.camera, subject, session.combat().fray.world);
        lens.millimetres = 20;
        lens.right = 0.56f;
        lens.aim(shot.camera, subject, shot.camera.halfWidth / shot.camera.halfHeight);
        stage.paint(shot);
    }

    /** Finds a side, as near the front as may be, from which no wall crowds the camera. */
    public void face(Vector3 feet, Vector3 facing) {
        jib.pitch = 4;
        jib.distance = DISTANCE;
        shot.events.clear();
        shot.frameSeconds = 0;
        shot.wind = 0;
        framesToDraw = FRAMES_FOR_A_CHANGE;
        subject.set(feet).y += CHEST_HEIGHT;
        for (float turn : BEARINGS) {
            jib.bearing = MathUtils.atan2Deg(facing.x, -facing.z) + turn;
            jib.hold(shot.camera, subject, session.combat().fray.world);
            if (shot.camera.eye.dst(subject) > 0.9f * DISTANCE) {
                return;
            }
        }
    }
}
