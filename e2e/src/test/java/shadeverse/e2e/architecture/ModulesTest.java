package shadeverse.e2e.architecture;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.e2e.architecture.Project.CLASSES;
import static shadeverse.e2e.architecture.Project.modules;

import com.tngtech.archunit.core.domain.JavaClass;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModulesTest {
    private static final String IN_THE_BROWSER = "sim net art gfx view web game";

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "sim,  sim",
        "net,  net sim",
        "art,  art sim",
        "gfx,  gfx",
        "view, view art gfx sim",
        "web,  web gfx",
        "game, game web view gfx art net sim",
        "host, host net art sim"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        noClasses()
                .that()
                .resideInAnyPackage(modules(module))
                .should()
                .dependOnClassesThat(resideInAPackage("shadeverse..").and(resideOutsideOfPackages(modules(allowed))))
                .check(CLASSES);
    }

    @Test
    void onlyWebAndGameKnowOfTheBrowser() {
        classes()
                .that()
                .resideInAnyPackage(modules("sim net art gfx view"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "shadeverse..",
                        "java..",
                        "org.jspecify..",
                        "com.badlogic.gdx.math..",
                        "com.badlogic.gdx.utils..")
                .check(CLASSES);
    }

    @Test
    void drawingNeverChangesTheSimulation() {
        noClasses()
                .that()
                .resideInAnyPackage(modules("art view"))
                .should()
                .setFieldWhere(targetOwner(resideInAPackage("shadeverse.sim..")))
                .check(CLASSES);
    }

    @Test
    void drawingAndRoomsAreGivenTheTimeAndNeverReadAClock() {
        noClasses()
                .that()
                .resideInAnyPackage(modules("net art gfx view"))
                .should()
                .accessTargetWhere(Determinism.READS_A_CLOCK)
                .check(CLASSES);
    }

    @Test
    void browserCodeAvoidsWhatSwellsTheDownload() {
        noClasses()
                .that()
                .resideInAnyPackage(modules(IN_THE_BROWSER))
                .should()
                .accessTargetWhere(Determinism.to("java\\.(time|text|util\\.regex|util\\.stream|lang\\.reflect)\\..*"
                        + "|java\\.lang\\.String\\.(format|formatted|split|matches|replaceAll|replaceFirst)"))
                .check(CLASSES);
    }

    @Test
    void classesAreNamedForTheirJob() {
        noClasses().should().haveNameMatching(".*(Manager|Utils?|Helper)").check(CLASSES);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackage)
                        .filter(in -> !in.isAnnotatedWith(NullMarked.class))
                        .distinct())
                .isEmpty();
    }
}
