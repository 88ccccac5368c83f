package build

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// An npmPackage is what package.json and package-lock.json say of a package.
type npmPackage struct {
	Name     string
	Version  string
	License  string
	Optional bool
	Packages map[string]npmPackage // by directory
}

func readPackage(path string) (npmPackage, error) {
	var p npmPackage
	text, err := os.ReadFile(path)
	if err != nil {
		return p, err
	}
	return p, json.Unmarshal(text, &p)
}

// installPackages runs npm ci, unless node_modules already agrees with the lock file.
func installPackages() error {
	lock, err := readPackage("package-lock.json")
	if err != nil {
		return err
	}
	for dir, wanted := range lock.Packages {
		if got, _ := readPackage(filepath.Join(dir, "package.json")); wanted.Optional || got.Version == wanted.Version {
			continue
		}
		log.Print("Installing npm packages")
		npm := exec.Command("npm", "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
		npm.Stdout, npm.Stderr = os.Stderr, os.Stderr
		if err := npm.Run(); err != nil {
			return fmt.Errorf("npm ci, which needs Node.js 20 or later (https://nodejs.org): %w", err)
		}
		break
	}
	return nil
}
