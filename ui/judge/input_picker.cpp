#include "ui/judge/input_picker.h"

#include "core/wording/judge_text.h"
#include "ui/parts/widgets.h"

namespace lowbit {

InputPicker::InputPicker(SolverSession& session) {
    setAccessibleName(tr("Form of the input"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeScrolling(*this);
    // Item 0 lets Lowbit find the form. The other items are the forms.
    addItem({});
    for (const InputForm form : allInputForms)
        addItem(JudgeText::name(form));
    connect(this, &QComboBox::activated, this, [&session](int item) {
        session.chooseInput(
            item == 0 ? std::nullopt
                      : std::optional(allInputForms.at(static_cast<std::size_t>(item) - 1)));
    });
    connect(&session, &SolverSession::changed, this, [this, &session] {
        const Solver* solver = session.current();
        if (solver == nullptr)
            return;
        const std::optional<InputForm> chosen = solver->chosenInput;
        setItemText(0, !chosen && solver->program
                           ? tr("Found: %1").arg(JudgeText::name(solver->program->input))
                           : tr("Find it automatically"));
        setToolTip(solver->program ? "<p>" + JudgeText::describe(*solver->program).toHtmlEscaped()
                                   : tr("How your program takes its puzzle"));
        setCurrentIndex(chosen ? findText(JudgeText::name(*chosen)) : 0);
    });
}

} // namespace lowbit
