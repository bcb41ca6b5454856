package shadeverse.sim.city;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.world.Solid;

/** The row of shops along one street side of a building. Distances run from its left end, as seen from the street. */
public record Frontage(Building building, Side side) {
    public static final float PIER = 0.7f;
    public static final float AWNING_JUT = 1.6f;
    public static final float AWNING_HEM = 2.6f;

    private static final float UNIT = 6.7f;
    /** Halfway up the slope of the canvas. */
    private static final float AWNING_TOP = 3.25f;

    /** What stands between two piers. An entrance is a lobby or a loading door. */
    public enum Use {
        ENTRANCE,
        SHOP,
        SHOP_WITH_AWNING
    }

    public int units() {
        return Math.max(1, MathUtils.round(length() / UNIT));
    }

    /** Where the pier before a unit starts. One more closes the row. */
    public float pier(int unit) {
        return unit * (length() - PIER) / units();
    }

    public Use use(int unit) {
        Dice random = new Dice(building.seed() * 512L + Side.ALL.indexOf(side) * 64L + unit);
        int entrancesInFive =
                building.family() == Family.WAREHOUSE ? 4 : building.family().holdsOffices() ? 2 : 0;
        if (random.nextInt(5) < entrancesInFive) {
            return Use.ENTRANCE;
        }
        return random.nextInt(5) < 3 ? Use.SHOP_WITH_AWNING : Use.SHOP;
    }

    /** A box for each awning. A hero can land on one, and one who runs up the wall climbs round it. */
    List<Solid> awnings() {
        Plot strip = Plot.under(building.base()).inset(-AWNING_JUT).strip(side, AWNING_JUT);
        List<Solid> awnings = new ArrayList<>();
        for (int unit = 0; unit < units(); unit++) {
            if (use(unit) == Use.SHOP_WITH_AWNING) {
                float width = pier(1) - PIER;
                float rightward = pier(unit) + PIER + (width - length()) / 2;
                Plot plot = Plot.around(
                        strip.centreX() + side.outZ * rightward,
                        strip.centreZ() - side.outX * rightward,
                        side.outX == 0 ? width : AWNING_JUT,
                        side.outX == 0 ? AWNING_JUT : width);
                awnings.add(plot.raised(Solid.Kind.PROP, AWNING_HEM, AWNING_TOP));
            }
        }
        return awnings;
    }

    private float length() {
        return side.outX == 0 ? building.base().width() : building.base().depth();
    }
}
