package shadeverse.sim.city.props;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;

/** A piece of ground that is being furnished. It refuses a prop that would overhang it or overlap another. */
public final class Site {
    private static final int VARIETIES = 1 << 16;
    private static final float SITTER_ASIDE = 0.45f;

    /** The height at which things stand. */
    interface Floor {
        float at(float x, float z);
    }

    private final Plot bounds;
    private final Floor floor;
    private final Dice random;
    private final List<Prop> props;
    private final List<Plot> taken = new ArrayList<>();

    public Site(Plot bounds, float y, Dice random, List<Prop> props) {
        this(bounds, (x, z) -> y, random, props);
    }

    Site(Plot bounds, Floor floor, Dice random, List<Prop> props) {
        this.bounds = bounds;
        this.floor = floor;
        this.random = random;
        this.props = props;
    }

    public Plot bounds() {
        return bounds;
    }

    public void keepClear(Plot plot) {
        taken.add(plot);
    }

    public boolean place(PropKind kind, float x, float z, float heading) {
        return place(kind, x, z, heading, 1);
    }

    /** Returns whether there was room. */
    public boolean place(PropKind kind, float x, float z, float heading, float scale) {
        Prop prop = prop(kind, x, z, heading, scale);
        Plot footprint = prop.footprint();
        if (!bounds.holds(footprint)) {
            return false;
        }
        for (Plot plot : taken) {
            if (plot.overlaps(footprint)) {
                return false;
            }
        }
        taken.add(footprint);
        props.add(prop);
        return true;
    }

    /** Adds a prop that belongs with one already placed, and shares its ground. */
    public void accompany(PropKind kind, float x, float z, float heading) {
        props.add(prop(kind, x, z, heading, 1));
    }

    /** A bench, with someone on it as often as asked. */
    void bench(float x, float z, float heading, float occupied) {
        if (place(PropKind.BENCH, x, z, heading) && chance(occupied)) {
            float aside = chance(0.5f) ? SITTER_ASIDE : -SITTER_ASIDE;
            accompany(
                    PropKind.SITTER,
                    x + aside * MathUtils.cosDeg(heading),
                    z + aside * MathUtils.sinDeg(heading),
                    heading);
        }
    }

    /** People in a ring, facing each other. Anyone alone has joined the walking crowd, and so have most pairs. */
    public void gathering(float x, float z, int people) {
        int before = props.size();
        float first = between(0, 360);
        for (int i = 0; i < people; i++) {
            float heading = first + 360f * i / people;
            float radius = people == 1 ? 0 : 0.62f;
            place(
                    PropKind.PERSON,
                    x - radius * MathUtils.sinDeg(heading),
                    z + radius * MathUtils.cosDeg(heading),
                    heading + between(-25, 25),
                    between(0.94f, 1.06f));
        }
        List<Prop> met = props.subList(before, props.size());
        if (!met.isEmpty() && met.get(0).variety() % 4 >= met.size() - 1) {
            met.clear();
        }
    }

    public float between(float least, float most) {
        return random.between(least, most);
    }

    public boolean chance(float share) {
        return random.nextFloat() < share;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Prop prop(PropKind kind, float x, float z, float heading, float scale) {
        return new Prop(kind, x, floor.at(x, z), z, heading, scale, random.nextInt(VARIETIES));
    }
}
