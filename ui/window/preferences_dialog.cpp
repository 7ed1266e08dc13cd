#include "ui/window/preferences_dialog.h"

#include "ui/help/translation.h"
#include "ui/parts/widgets.h"

#include <QCheckBox>

namespace lowbit {

PreferencesDialog::PreferencesDialog(const Commands& commands, QWidget* window) : QDialog(window) {
    setWindowTitle(tr("Preferences"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 14);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Theme"), makeThemes(commands));
    form->addRow(tr("&Language"), makeLanguages());
    form->addRow(QString(),
                 makeLabel(tr("A new language appears when Lowbit next starts."), Tone::Muted));
    form->addRow(
        makeOption(commands.action(CommandId::ShowTimer), tr("&Show the timer while I play")));
    form->addRow(makeOption(commands.action(CommandId::NameHardestTechnique),
                            tr("&Name the hardest technique in the status line")));
    form->addRow(buttons);
}

QWidget* PreferencesDialog::makeThemes(const Commands& commands) {
    auto* box = new QComboBox;
    const QList<QAction*> themes = commands.list(CommandId::Themes);
    for (const QAction* theme : themes) {
        box->addItem(withoutMnemonic(theme->text()));
        if (theme->isChecked())
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this,
            [themes](int index) { themes.at(index)->trigger(); });
    return box;
}

QWidget* PreferencesDialog::makeLanguages() {
    auto* box = new QComboBox;
    box->addItem(tr("Follow the System"), QString());
    // Each language is named in that language, so that its speakers can always find it.
    box->addItem("English", "en");
    box->addItem("简体中文", "zh_CN");
    box->setCurrentIndex(std::max(0, box->findData(chosenLanguage())));
    connect(box, &QComboBox::currentIndexChanged, this,
            [box] { chooseLanguage(box->currentData().toString()); });
    return box;
}

QWidget* PreferencesDialog::makeOption(QAction* action, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setChecked(action->isChecked());
    connect(box, &QCheckBox::toggled, this, [action] { action->trigger(); });
    return box;
}

} // namespace lowbit
