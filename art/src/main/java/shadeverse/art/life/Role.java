package shadeverse.art.life;

import java.util.function.IntFunction;
import shadeverse.art.props.street.Lamps;
import shadeverse.art.props.street.People;
import shadeverse.art.props.street.Vehicles;
import shadeverse.art.puppet.Puppet;
import shadeverse.sim.life.RoamerKind;

/**
 * How one kind of roamer is drawn: in a near and a far version of each of a few cuts, dyed by its look.
 *
 * @param close the near version is used within this many metres, for up to {@code nearCopies} of each cut
 * @param reach it has shrunk away by this many metres
 * @param grounded whether it marks the ground with a shadow
 */
public record Role(
        int cuts,
        Recipe recipe,
        IntFunction<int[]> dyes,
        float close,
        int nearCopies,
        float reach,
        int farCopies,
        boolean grounded) {
    /** Builds one cut. */
    public interface Recipe {
        Puppet build(int cut, boolean near);
    }

    public static Role of(RoamerKind kind) {
        return switch (kind) {
            case WALKER -> new Role(People.CUTS, People::walking, People::dyes, 19, 10, 106, 42, true);
            case SALOON -> car((cut, near) -> Vehicles.drivingSaloon(near), Vehicles::saloonDyes);
            case TAXI -> car((cut, near) -> Vehicles.drivingTaxi(near), look -> Vehicles.taxiDyes());
            case HATCHBACK -> car((cut, near) -> Vehicles.drivingHatchback(near), Vehicles::hatchbackDyes);
            case VAN -> car((cut, near) -> Vehicles.drivingVan(near), Vehicles::vanDyes);
            case FLYER -> new Role(1, (cut, near) -> Flyers.flyer(near), Flyers::dyes, 55, 8, 460, 50, false);
            case SLOOP -> boat((cut, near) -> Hulls.sloop(near));
            case TRAWLER -> boat((cut, near) -> Hulls.trawler(near));
            case FERRY -> boat((cut, near) -> Hulls.ferry(near));
            case SIGNAL -> new Role(1, (cut, near) -> Lamps.signal(), look -> new int[0], 0, 1, 165, 30, false);
            case GULL -> new Role(1, (cut, near) -> Animals.gull(near), look -> new int[0], 35, 10, 190, 40, false);
            case FISH -> new Role(1, (cut, near) -> Animals.fish(near), Animals::fishDyes, 12, 100, 48, 180, false);
            case WHALE -> new Role(1, (cut, near) -> Animals.whale(near), look -> new int[0], 110, 1, 520, 1, false);
        };
    }

    private static Role car(Recipe recipe, IntFunction<int[]> dyes) {
        return new Role(1, recipe, dyes, 38, 8, 250, 50, true);
    }

    private static Role boat(Recipe recipe) {
        return new Role(1, recipe, Hulls::dyes, 170, 3, 900, 5, false);
    }
}
