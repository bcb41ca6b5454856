package shadeverse.e2e.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final ArchRule REPEATS_EXACTLY = CompositeArchRule.of(
                    noClasses().should().accessTargetWhere(Determinism.UNREPEATABLE))
            .and(noFields().should(be(Determinism.SHARED_MUTABLE_STATE)));

    @Test
    void theRulesOfTheGameUseNothingThatCouldDifferBetweenRuns() {
        REPEATS_EXACTLY.check(Project.CLASSES.that(resideInAPackage("shadeverse.sim..")));
    }

    @Test
    void eachKindOfOffenceIsCaughtEvenInsideLibGdx() {
        JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);
        assertThat(String.join(
                        "\n",
                        REPEATS_EXACTLY.evaluate(offender).getFailureReport().getDetails()))
                .contains(
                        "SCRATCH",
                        "Math.sin(",
                        "nanoTime",
                        "HashSet",
                        "angleDeg",
                        "MathUtils.random(",
                        "RandomXS128.<init>()")
                .doesNotContain("MathUtils.sin(", "sqrt", "<init>(long)");
    }

    static final class Offender {
        static final Vector2 SCRATCH = new Vector2();

        List<Object> offend() {
            return List.of(
                    Math.sin(1),
                    System.nanoTime(),
                    new HashSet<>(),
                    SCRATCH.angleDeg(),
                    MathUtils.random(),
                    new RandomXS128());
        }

        List<Object> behave() {
            return List.of(MathUtils.sin(1), Math.sqrt(2), new RandomXS128(1));
        }
    }
}
