package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;

/** What the traffic lights show, from the same greens that the cars' timetables are worked out from. */
public final class Signals {
    /** Where a light's housing hangs, from the foot of its mast. */
    public static final float HEIGHT = 5.85f;

    public static final float OVERHANG = 5;

    private static final float AMBER_SECONDS = 2;

    /** A light gives its aspect as the phase of its spot. */
    public enum Aspect {
        GREEN(0),
        AMBER(0.25f),
        RED(0.5f);

        public static final List<Aspect> ALL = List.of(values());

        public final float phase;

        Aspect(float phase) {
            this.phase = phase;
        }
    }

    private Signals() {}

    static Herd of(List<Prop> props, StreetTraffic traffic) {
        List<Roamer> lights = new ArrayList<>();

        for (Prop prop : props) {
            if (prop.kind() == PropKind.TRAFFIC_LIGHT) {
                lights.add(new Roamer(RoamerKind.SIGNAL, 0, 1, light(prop, traffic)));
            }
        }
        return new Herd(StreetGrid.ISLAND, lights);
    }

    /** Where nothing crosses, cars never stop, and the light stays green. */
    private static Mover light(Prop mast, StreetTraffic traffic) {
        Side toRoad = Side.ALL.get(MathUtils.round(mast.heading() / 90) & 3);
        StreetTraffic.Window window = traffic.windowAt(mast.x(), mast.z(), toRoad.toTheLeft());
        return (seconds, out) -> {
            out.x = mast.x() + OVERHANG * toRoad.outX;
            out.y = mast.y() + HEIGHT;
            out.z = mast.z() + OVERHANG * toRoad.outZ;
            out.face(toRoad.outX, toRoad.outZ);
            out.pitch = 0;
            out.roll = 0;
            out.bend = 0;
            out.effort = 0;
            out.phase = (window == null ? Aspect.GREEN : aspect(window, seconds)).phase;
        };
    }

    private static Aspect aspect(StreetTraffic.Window window, double seconds) {
        float since = Timetable.CYCLE_SECONDS * Spot.share((seconds - window.green()) / Timetable.CYCLE_SECONDS);
        float left = window.seconds() - since;
        return left > AMBER_SECONDS ? Aspect.GREEN : left > 0 ? Aspect.AMBER : Aspect.RED;
    }
}
