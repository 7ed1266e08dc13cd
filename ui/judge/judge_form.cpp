#include "ui/judge/judge_form.h"

#include "ui/files/file_dialogs.h"
#include "ui/jobs/settings.h"
#include "ui/parts/widgets.h"

#include <QFileInfo>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto commandKey = "judge/command";
constexpr auto inputKey = "judge/input";
constexpr auto limitKey = "judge/seconds";

} // namespace

JudgeForm::JudgeForm(std::function<JudgeRunner::SuiteSource()> listed, QWidget* runButton)
    : listed_(std::move(listed)) {
    const QSettings settings;
    command_->setText(settings.value(commandKey).toString());
    command_->setPlaceholderText(tr("python3 /path/to/solver.py"));
    command_->setToolTip(tr("A program and its arguments. No shell sees them, so put double quotes "
                            "around one with a space."));
    auto* choose = new QPushButton(tr("C&hoose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &JudgeForm::chooseProgram);

    input_->addItems(
        {tr("Lines of 81 characters, then \"end\""), tr("One matrix of numbers per run")});
    input_->setCurrentIndex(settings.value(inputKey).toInt() == 1 ? 1 : 0);
    puzzles_->addItems({tr("The built-in suite"), tr("The puzzles open in Lowbit"), tr("A file…")});
    connect(puzzles_, &QComboBox::activated, this, [this](int row) {
        if (row == ChooseFile)
            chooseFile();
    });
    limit_->setRange(Program::shortestTimeLimit.count(), Program::longestTimeLimit.count());
    limit_->setValue(settings.value(limitKey, Program::defaultTimeLimit.count()).toDouble());
    limit_->setSuffix(tr(" s"));
    limit_->setToolTip(tr("For each puzzle"));

    const auto labelFor = [](QWidget* field, const QString& text) {
        QLabel* label = makeLabel(text);
        label->setBuddy(field);
        return label;
    };
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(labelFor(command_, tr("&Command:")), makeRow({command_, choose, runButton}));
    form->addRow(labelFor(input_, tr("&Input:")),
                 makeRow({input_, nullptr, labelFor(puzzles_, tr("&Puzzles:")), puzzles_, nullptr,
                          labelFor(limit_, tr("&Time limit:")), limit_}));
    fields_ = {command_, choose, input_, puzzles_, limit_};
    setFocusProxy(command_);
}

Program JudgeForm::program() const {
    return {QProcess::splitCommand(command_->text()),
            static_cast<InputForm>(input_->currentIndex()), Duration(limit_->value())};
}

JudgeRunner::SuiteSource JudgeForm::suite() const {
    if (puzzles_->currentIndex() == BuiltIn)
        return [](const Cancelled&) { return Suite::builtIn(); };
    return puzzles_->currentIndex() == Listed ? listed_() : JudgeRunner::fromFile(file_);
}

void JudgeForm::remember() const {
    storeSetting(commandKey, command_->text());
    storeSetting(inputKey, input_->currentIndex());
    storeSetting(limitKey, limit_->value());
}

void JudgeForm::setEditable(bool editable) {
    for (QWidget* field : std::as_const(fields_))
        field->setEnabled(editable);
}

void JudgeForm::chooseProgram() {
    askWhatToOpen(this, tr("Choose Your Solver"), tr("All files (*)"), [this](const QString& path) {
        rememberFolderOf(path);
        command_->setText(JudgeRunner::commandFor(path));
        command_->setFocus();
    });
}

void JudgeForm::chooseFile() {
    puzzles_->setCurrentIndex(file_.isEmpty() ? BuiltIn : ChosenFile);
    askWhatToOpen(this, tr("Choose the Puzzles"), tr("All files (*)"), [this](const QString& path) {
        constexpr int longestName = 24;
        file_ = path;
        puzzles_->removeItem(ChosenFile);
        puzzles_->addItem(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                                   digitsWide(*this, longestName)));
        puzzles_->setCurrentIndex(ChosenFile);
    });
}

} // namespace lowbit
