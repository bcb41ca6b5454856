package shadeverse.art.props;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import shadeverse.art.props.model.Model;
import shadeverse.art.props.park.Ornaments;
import shadeverse.art.props.park.Palms;
import shadeverse.art.props.park.Planting;
import shadeverse.art.props.park.Trees;
import shadeverse.art.props.roof.Gardens;
import shadeverse.art.props.roof.Machinery;
import shadeverse.art.props.roof.Signs;
import shadeverse.art.props.roof.Structures;
import shadeverse.art.props.street.Furniture;
import shadeverse.art.props.street.Lamps;
import shadeverse.art.props.street.People;
import shadeverse.art.props.street.Vehicles;
import shadeverse.sim.city.props.Prop;
import shadeverse.sim.city.props.PropKind;

/** Which recipe draws each kind of prop, and in how many looks. Each look is built when it is first asked for. */
final class Catalogue {

    private record Recipe(int looks, IntFunction<Model> build) {}

    private final Map<PropKind, Map<Integer, Model>> built = new HashMap<>();

    Model modelOf(Prop prop) {
        Recipe recipe = recipeOf(prop.kind());
        return built.computeIfAbsent(prop.kind(), kind -> new HashMap<>())
                .computeIfAbsent(prop.variety() % recipe.looks(), recipe.build()::apply);
    }

    private static Recipe recipeOf(PropKind kind) {
        return switch (kind) {
            case STREET_LAMP -> only(Lamps::streetLamp);
            case BANNER_LAMP -> new Recipe(3, Lamps::bannerLamp);
            case LANTERN -> only(Lamps::lantern);
            case TRAFFIC_LIGHT -> only(Lamps::trafficLight);
            case SALOON -> new Recipe(8, Vehicles::saloon);
            case TAXI -> only(Vehicles::taxi);
            case HATCHBACK -> new Recipe(8, Vehicles::hatchback);
            case VAN -> new Recipe(4, Vehicles::van);
            case BUS -> only(Vehicles::bus);
            case STALL -> new Recipe(4, Furniture::stall);
            case SHELTER -> new Recipe(4, Furniture::shelter);
            case BENCH -> only(Furniture::bench);
            case HYDRANT -> only(Furniture::hydrant);
            case BIN -> only(Furniture::bin);
            case CAFE_TABLE -> new Recipe(4, Furniture::cafeTable);
            case PLANTER -> new Recipe(4, Planting::planter);
            case PERSON -> new Recipe(18, People::standing);
            case SITTER -> new Recipe(8, People::seated);
            case STREET_TREE -> new Recipe(5, Trees::streetTree);
            case OAK -> new Recipe(4, Trees::oak);
            case PINE -> new Recipe(3, Trees::pine);
            case SPRUCE -> new Recipe(2, Trees::spruce);
            case CHERRY -> new Recipe(4, Trees::cherry);
            case PALM -> new Recipe(3, Palms::palm);
            case SHRUB -> new Recipe(4, Planting::shrub);
            case FLOWER_BED -> new Recipe(5, Planting::flowerBed);
            case LILIES -> new Recipe(3, Planting::lilies);
            case SUNBATHER -> new Recipe(6, Ornaments::sunbather);
            case BOULDER -> new Recipe(3, Ornaments::boulder);
            case PICNIC -> new Recipe(4, Ornaments::picnic);
            case GATE_POST -> only(Ornaments::gatePost);
            case BANDSTAND -> only(Ornaments::bandstand);
            case WATER_TOWER -> new Recipe(3, Structures::waterTower);
            case STAIR_HUT -> new Recipe(4, Structures::stairHut);
            case CHIMNEY -> new Recipe(2, Structures::chimney);
            case SKYLIGHT -> only(Structures::skylight);
            case HELIPAD -> only(Structures::helipad);
            case AIR_CONDITIONER -> new Recipe(3, Machinery::airConditioner);
            case COOLING_TOWER -> only(Machinery::coolingTower);
            case VENT -> new Recipe(2, Machinery::vent);
            case DUCT -> only(Machinery::duct);
            case SOLAR_PANELS -> only(Machinery::solarPanels);
            case AERIAL -> only(Machinery::aerial);
            case DISH -> only(Machinery::dish);
            case WASHING_LINE -> new Recipe(3, Gardens::washingLine);
            case ROOF_GARDEN -> new Recipe(3, Gardens::garden);
            case BILLBOARD -> new Recipe(4, Signs::billboard);
            case NEON_SIGN -> new Recipe(20, Signs::neonSign);
        };
    }

    private static Recipe only(Supplier<Model> recipe) {
        return new Recipe(1, look -> recipe.get());
    }
}
