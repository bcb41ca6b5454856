package shadeverse.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.gfx.ProgramSource;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.view.RecordingGpu.Draw;
import shadeverse.view.hero.Figures;

class Renderer3dTest {
    private static final RecordingGpu GPU = new RecordingGpu();
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Renderer3d RENDERER = new Renderer3d(GPU, ClassPath::text, REALM, Quality.AUTO);
    private static final Shot SHOT = new Shot();
    private static List<Draw> firstFrame;

    @BeforeAll
    static void load() {
        float done = 0;
        while (done < 1) {
            float next = RENDERER.load();
            assertThat(next).as("progress").isGreaterThanOrEqualTo(done);
            done = next;
        }
        RENDERER.resize(1601, 721, 0.8f / 1.75f);
        SHOT.heroes.add(Figures.of(Costume.SHADOW));
        SHOT.camera.eye.set(250, 2, -160);
        SHOT.hour = 17.5f;
        firstFrame = frame();
    }

    private static List<Draw> frame() {
        GPU.draws.clear();
        RENDERER.render(SHOT);
        return List.copyOf(GPU.draws);
    }

    @Test
    void thePassesAreWorldWithInkThenSkySmoothingWithGlowTheScreenAndHeroes() {
        assertThat(firstFrame)
                .extracting(Draw::program)
                .containsSubsequence("surface-glazed", "lighting", "sky", "smooth", "present", "hero-costume");
        assertThat(GPU.programs)
                .filteredOn(program -> program.fragment().contains("inkLine("))
                .extracting(ProgramSource::name)
                .containsExactly("lighting", "lighting-wet");
        assertThat(firstFrame)
                .filteredOn(Draw::onScreen)
                .extracting(Draw::program)
                .startsWith("present")
                .allMatch(name -> name.equals("present") || name.equals("effects") || name.startsWith("hero-"));
    }

    @Test
    void theFirstFrameDrawsWithEveryProgram() {
        assertThat(firstFrame)
                .extracting(Draw::program)
                .containsAll(GPU.programs.stream().map(ProgramSource::name).toList());
    }

    @Test
    void noViewpointTakesMoreThan40DrawsOr100000TrianglesOrMakesAResource() {
        Random random = new Random(7410);
        SHOT.hour = 17.5f;
        frame();
        int resources = GPU.live.size();
        for (int view = 0; view < 300; view++) {
            SHOT.camera.eye.set(random.nextFloat(-300, 300), random.nextFloat(2, 170), random.nextFloat(-260, 260));
            SHOT.camera.heading = random.nextFloat(360);
            SHOT.camera.pitch = random.nextFloat(-50, 20);
            List<Draw> draws = frame();
            assertThat(draws).hasSizeLessThanOrEqualTo(40);
            assertThat(draws.stream().mapToInt(Draw::triangles).sum())
                    .as("triangles from %s", SHOT.camera.eye)
                    .isLessThanOrEqualTo(100_000);
        }
        assertThat(GPU.live).hasSize(resources);
    }

    @Test
    void threeToursOfEveryPlaceStayInBudgetAndLeakNothing() {
        assertThat(GPU.programs).hasSizeLessThanOrEqualTo(30);
        tour();
        int resources = GPU.live.size();
        tour();
        tour();
        assertThat(GPU.live).hasSize(resources);
    }

    private static void tour() {
        SHOT.hour = 17.5f;
        for (Place place : REALM.places()) {
            SHOT.camera.eye.set(place.x(), place.y() + 2, place.z());
            SHOT.camera.pitch = place.pitch();
            frame(); // A jump across the map draws a whole shadow map at once.
            for (int heading = 0; heading < 360; heading += 45) {
                SHOT.camera.heading = heading;
                List<Draw> draws = frame();
                assertThat(draws).hasSizeLessThanOrEqualTo(40);
                assertThat(draws.stream().mapToInt(Draw::triangles).sum())
                        .as("triangles at %s, facing %d", place.name(), heading)
                        .isLessThanOrEqualTo(100_000);
            }
        }
        SHOT.camera.eye.set(250, 2, -160);
        for (int i = 0; i < 40; i++) {
            SHOT.seconds += 0.1;
            frame(); // Lets the shadow map settle back on the city.
        }
    }

    @Test
    void resizingLeaksNothingAndNoTextureIsOver4096() {
        int resources = GPU.live.size();
        RENDERER.resize(7680, 4320, 1.5f);
        RENDERER.resize(0, 0, 1);
        RENDERER.resize(1601, 721, 0.8f / 1.75f);
        assertThat(GPU.live).hasSize(resources);
        assertThat(GPU.largestTexture).isEqualTo(4096);
    }

    @Test
    void aStepOfResolutionReallocatesNothingAndAChangeOfTierLeaksNothing() {
        frame();
        List<Object> before = List.copyOf(GPU.live);
        SHOT.worldScale = 0.3f;
        frame();
        float[] words = GPU.uniforms.get(Shaders.FRAME_SLOT).lastFloats;
        String block = ClassPath.text("shaders/frame.glsl");
        int worldSize = wordsDeclared(block.substring(0, block.indexOf("vec4 worldSize")));
        assertThat(words).containsSequence(480, 216, 1f / 732, 1f / 330);
        assertThat(words[worldSize]).isEqualTo(480);
        assertThat(List.<Object>copyOf(GPU.live)).isEqualTo(before);

        SHOT.worldScale = 1;
        SHOT.quality = Quality.LOW;
        assertThat(shadowTriangles(frame()))
                .as("the new shadow map is drawn at once")
                .isPositive();
        SHOT.quality = Quality.AUTO;
        frame();
        assertThat(GPU.live).hasSameSizeAs(before);
    }

    @Test
    void aClearDayDrawsNothingOfTheWeatherAndAStormDrawsNoRainUnderWater() {
        SHOT.hour = 12;
        SHOT.camera.pitch = 0;
        SHOT.camera.eye.set(250, 2, -160);
        assertThat(frame()).extracting(Draw::program).doesNotContain("rain", "lighting-wet", "sights");
        Outlook.STORM.into(SHOT.weather);
        List<Draw> above = frame();
        SHOT.camera.eye.set(0, -12, 1000);
        List<Draw> below = frame();
        Outlook.CLEAR.into(SHOT.weather);
        assertThat(above).extracting(Draw::program).containsSubsequence("lighting-wet", "rain", "smooth");
        assertThat(below).extracting(Draw::program).doesNotContain("rain");
    }

    @Test
    void theFrameBlockIsFilledExactlyAndItsTimeStaysSmallAfterAWeek() {
        SHOT.worldSeconds = 7 * 24 * 3600 + 0.25;
        frame();
        float[] words = GPU.uniforms.get(Shaders.FRAME_SLOT).lastFloats;
        String block = ClassPath.text("shaders/frame.glsl");
        assertThat(words).hasSize(wordsDeclared(block));
        assertThat(words[wordsDeclared(block.substring(0, block.indexOf("vec4 eyeAndSeconds"))) + 3])
                .isEqualTo(0.25f);
    }

    private static int wordsDeclared(String glsl) {
        return Pattern.compile("(?m)^  (mat4|mat3x4|vec4) \\w+;")
                .matcher(glsl)
                .results()
                .mapToInt(member ->
                        member.group(1).equals("mat4") ? 16 : member.group(1).equals("vec4") ? 4 : 12)
                .sum();
    }

    @Test
    void aStillSunCastsNoNewShadowsAndAMovingOneSpreadsThemOverFrames() {
        SHOT.hour = 5;
        frame();
        SHOT.hour = 12;
        int wholeMap = shadowTriangles(frame());
        assertThat(wholeMap).isPositive();
        assertThat(shadowTriangles(frame())).isZero();

        SHOT.hour = 12.1f;
        int drawn = 0;
        for (int i = 0; i < 30; i++) {
            int slice = shadowTriangles(frame());
            assertThat(slice).isLessThan(wholeMap / 10);
            drawn += slice;
        }
        assertThat(drawn).isEqualTo(wholeMap);
    }

    private static int shadowTriangles(List<Draw> draws) {
        return draws.stream()
                .filter(draw -> draw.program().equals("caster"))
                .mapToInt(Draw::triangles)
                .sum();
    }

    @Test
    void noShaderUsesWhatAdreno5xxGetsWrong() {
        assertThat(GPU.programs)
                .allSatisfy(program -> assertThat(program.fragment()).doesNotContain("gl_FrontFacing", "struct "));
    }
}
