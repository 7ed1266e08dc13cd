#include "core/program/submission.h"

namespace lowbit {

std::variant<Program, NotRun> Submission::prepare(const Cancelled& cancelled) const {
    const InputForm form = input.value_or(InputForm::Lines);
    if (const auto* command = std::get_if<QStringList>(&solver))
        return Program{*command, form, timeLimit};
    const auto& source = std::get<Source>(solver);
    const LanguageRow& row = rowOf(source.language);
    const Build::Result made =
        Build::make({source, "Main." + row.suffixes.first(), source.text}, row.recipe, cancelled);
    if (const auto* error = std::get_if<BuildError>(&made))
        return NotRun{NotRun::Cause::NotBuilt, *error};
    const auto& build = std::get<std::shared_ptr<const Build>>(made);
    return Program{build->command(), form, timeLimit, build};
}

} // namespace lowbit
