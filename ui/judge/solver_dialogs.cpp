#include "ui/judge/solver_dialogs.h"

#include "ui/files/file_dialogs.h"
#include "ui/jobs/settings.h"
#include "ui/parts/widgets.h"

#include <QDir>
#include <QProcess>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto commandKey = "judge/command";
constexpr auto limitKey = "judge/seconds";
constexpr int fileRow = static_cast<int>(JudgeOptions::Puzzles::File);

} // namespace

SolverCommandDialog::SolverCommandDialog(const QString& program, QWidget* window)
    : FormDialog(window, tr("A Solver in Another Language")),
      command_(add<QLineEdit>(tr("&Command:"))) {
    command_->setMinimumWidth(digitsWide(*this, 52));
    command_->setPlaceholderText(tr("ruby /path/to/solver.rb"));
    addWide(makeParagraph(tr("Type the program and its arguments. No shell reads the command, so "
                             "put double quotes around a word that contains a space.")));
    connect(command_, &QLineEdit::textChanged, this,
            [this] { setAcceptable(!command().isEmpty()); });
    connect(this, &QDialog::accepted, this, [this] { storeSetting(commandKey, command_->text()); });
    setAcceptable(false);
    command_->setText(program.isEmpty() ? QSettings().value(commandKey).toString()
                                        : commandFor(program));
}

QString SolverCommandDialog::commandFor(const QString& path) {
    static const QMap<QString, QString> interpreters{
        {"rb", "ruby "}, {"pl", "perl "}, {"php", "php "}, {"lua", "lua "}, {"jar", "java -jar "}};
    QString word = QDir::toNativeSeparators(path).replace(u'"', R"(""")");
    if (std::ranges::any_of(word, [](QChar character) { return character.isSpace(); }))
        word = '"' + word + '"';
    return interpreters.value(QFileInfo(path).suffix().toLower()) + word;
}

QStringList SolverCommandDialog::command() const {
    return QProcess::splitCommand(command_->text());
}

JudgeOptionsDialog::JudgeOptionsDialog(const JudgeOptions& options, QWidget* window)
    : FormDialog(window, tr("Puzzles and Time Limit")), puzzles_(add<QComboBox>(tr("&Puzzles:"))),
      limit_(add<QDoubleSpinBox>(tr("&Time for each puzzle:"))), file_(options.file) {
    puzzles_->addItems({tr("The built-in suite"), tr("The puzzles open in Lowbit"), tr("A file…")});
    puzzles_->setCurrentIndex(static_cast<int>(options.puzzles));
    showFile();
    limit_->setRange(Program::shortestTimeLimit.count(), Program::longestTimeLimit.count());
    limit_->setValue(options.timeLimit.count());
    limit_->setSuffix(tr(" s"));
    connect(puzzles_, &QComboBox::activated, this, [this](int row) {
        if (row == fileRow)
            chooseFile();
    });
    connect(this, &QDialog::accepted, this, [this] { storeSetting(limitKey, limit_->value()); });
}

JudgeOptions JudgeOptionsDialog::remembered() {
    const Duration limit(QSettings().value(limitKey, Program::defaultTimeLimit.count()).toDouble());
    return {.timeLimit = std::clamp(limit, Program::shortestTimeLimit, Program::longestTimeLimit)};
}

JudgeOptions JudgeOptionsDialog::options() const {
    return {static_cast<JudgeOptions::Puzzles>(puzzles_->currentIndex()), file_,
            Duration(limit_->value())};
}

void JudgeOptionsDialog::chooseFile() {
    if (file_.isEmpty()) // The person may cancel the next dialog.
        puzzles_->setCurrentIndex(0);
    askWhatToOpen(this, tr("Choose the Puzzles"), tr("All files (*)"), [this](const QString& path) {
        file_ = path;
        showFile();
        puzzles_->setCurrentIndex(fileRow);
    });
}

void JudgeOptionsDialog::showFile() {
    if (!file_.isEmpty())
        puzzles_->setItemText(fileRow,
                              fontMetrics().elidedText(QFileInfo(file_).fileName(), Qt::ElideMiddle,
                                                       digitsWide(*this, 22)));
}

} // namespace lowbit
